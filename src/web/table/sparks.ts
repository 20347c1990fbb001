import type { Suit } from '../../cards/card.ts';
import { addDiv } from '../ui/dom.ts';
import { pip } from './face.ts';

const SIZE_PX = 28;
/** The last spark is out after this long. */
export const SPARKS_MS = 3800;
const MOST_DELAY_MS = 200;
const LIFE_SPREAD_MS = 1400;

/**
 * Throws a suit's symbol from the middle of the layer. All the animations start and end together,
 * since each start or end has the browser go over every one of them.
 */
export function throwSpark(layer: HTMLElement, suit: Suit, startTime: number): void {
  const spark = addDiv(layer, 'celebration-spark');
  spark.style.setProperty('--size', `${SIZE_PX}px`);
  spark.style.clipPath = `path('${pip(suit, SIZE_PX / 2, SIZE_PX / 2, SIZE_PX)}')`;
  const angle = Math.random() * 2 * Math.PI;
  const reach = 18 + Math.random() * 42;
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
  const spin = (Math.random() - 0.5) * 900;
  const size = 0.5 + Math.random() * 0.8;
  const at = (fall: number, share: number): string =>
    `translate(${x}vmax, ${y + fall}vmax) rotate(${spin * share}deg) scale(${size})`;
  const delay = Math.random() * MOST_DELAY_MS;
  const life = SPARKS_MS - MOST_DELAY_MS - Math.random() * LIFE_SPREAD_MS;
  const after = (share: number): number => (delay + share * life) / SPARKS_MS;
  const unlit = { transform: 'translate(0, 0) rotate(0) scale(0)', opacity: 1 };
  const spent = { transform: at(22, 1), opacity: 0 };
  const keyframes = [
    unlit,
    { ...unlit, offset: after(0), easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
    { transform: at(0, 0.4), opacity: 1, offset: after(0.35), easing: 'ease-in' },
    { ...spent, offset: after(1) },
    spent,
  ];
  spark.animate(keyframes, SPARKS_MS).startTime = startTime;
}
