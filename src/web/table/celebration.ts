import { type Card, SUITS, type Suit } from '../../cards/card.ts';
import { CARD_ASPECT } from '../../layout/table-layout.ts';
import { addDiv } from '../ui/dom.ts';
import { faceMarkup, SUIT_OUTLINES } from './face.ts';
import { faceStyleFor } from './fans.ts';
import { centreOf, type Point, rectOf } from './geometry.ts';
import type { TableRenderer } from './renderer.ts';

const GATHER_MS = 1250;
const BLOOM_MS = 750;
const SPARKS = 70;
/** The wheel's cards are drawn over this many frames. */
const CARD_FRAMES = 26;
/** A card's width on the wheel, as a share of the screen's shorter side and in pixels. */
const CARD_SHARE = 0.105;
const SMALLEST_CARD = 52;

/** When the wheel opens and leaves room in its middle for the result. */
export const CELEBRATION_OPENS_MS = GATHER_MS + 150;

/**
 * The cards spiral off the foundations into a rosette, which bursts open into a turning wheel.
 * Returns the layer that holds it all: remove that to end the show.
 */
export function celebrate(renderer: TableRenderer, animates: boolean): HTMLElement {
  const layer = addDiv(document.body, 'celebration');
  layer.setAttribute('aria-hidden', 'true');
  const wheel = addDiv(layer, 'celebration-wheel');
  const table = renderer.root.getBoundingClientRect();
  // Read once: each reading forces a layout.
  const { innerWidth, innerHeight } = window;
  const cards = renderer.layout.slots.flatMap(({ pile }) =>
    (renderer.scene.view[pile] ?? []).flatMap((card, index) =>
      card ? { card, index, pose: renderer.poseAt({ pile, index }) } : [],
    ),
  );
  const width = Math.max(SMALLEST_CARD, Math.min(innerWidth, innerHeight) * CARD_SHARE);
  const tallest = Math.max(...cards.map(({ index }) => index));

  const elements = cards.map(() => addDiv(wheel, ''));
  const began = performance.now();

  const launch = (order: number): void => {
    const { card, index, pose } = cards[order] as (typeof cards)[number];
    const element = elements[order] as HTMLElement;
    drawCard(element, card, width);
    const centre = centreOf(rectOf(pose));
    const start = {
      x: table.x + centre.x - innerWidth / 2,
      y: table.y + centre.y - innerHeight / 2,
    };
    const turn = 360 + (360 * order) / cards.length;
    element.style.transform = onWheel({ x: 0, y: 0 }, turn + 40, 'var(--wheel-radius)');
    if (!animates) return;

    const total = GATHER_MS + BLOOM_MS;
    const setOff = ((tallest - index) / (tallest + 1)) * GATHER_MS * 0.5;
    const rest = onWheel(start, 0, '0px', pose.width / width);
    const rosette = onWheel({ x: 0, y: 0 }, turn, 'var(--rosette-radius)');
    const keyframes = [
      { transform: rest },
      { transform: rest, offset: setOff / total, easing: 'cubic-bezier(0.4, 0, 0.2, 1)' },
      { transform: rosette, offset: (setOff + GATHER_MS * 0.5) / total },
      { transform: rosette, offset: GATHER_MS / total, easing: 'cubic-bezier(0.2, 1.2, 0.4, 1)' },
      { transform: element.style.transform },
    ];
    element.animate(keyframes, { delay: began - performance.now(), duration: total });
  };
  // The top cards first: those beneath them are not missed until they set off.
  const jobs = cards
    .map(({ index }, order) => ({ index, job: () => launch(order) }))
    .sort((a, b) => b.index - a.index)
    .map(({ job }) => job);
  if (animates) {
    layer.animate({ backgroundColor: 'transparent', offset: 0 }, GATHER_MS / 2);
    wheel.animate(
      { transform: ['rotate(0)', 'rotate(200deg)'] },
      { delay: GATHER_MS, duration: 20_000, easing: 'ease-out', fill: 'both' },
    );
    for (let spark = 0; spark < SPARKS; spark++) {
      jobs.push(() => throwSpark(layer, SUITS[spark % 4] as Suit, performance.now() - began));
    }
  }
  doOverFrames(jobs, Math.ceil(cards.length / CARD_FRAMES), layer);
  return layer;
}

/** All at once, these would stall a slow phone. */
function doOverFrames(jobs: (() => void)[], aFrame: number, layer: HTMLElement): void {
  for (const job of jobs.splice(0, aFrame)) job();
  if (jobs.length > 0 && layer.isConnected) {
    requestAnimationFrame(() => doOverFrames(jobs, aFrame, layer));
  }
}

function onWheel({ x, y }: Point, turn: number, radius: string, scale = 1): string {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) translateY(calc(-1 * ${radius})) scale(${scale})`;
}

function drawCard(element: HTMLElement, card: Card, width: number): void {
  element.className = 'card-face';
  element.innerHTML = faceMarkup(card, faceStyleFor(width));
  element.style.setProperty('--card-width', `${width}px`);
  element.style.height = `${width * CARD_ASPECT}px`;
}

function throwSpark(layer: HTMLElement, suit: Suit, lateMs: number): void {
  const spark = addDiv(layer, 'celebration-spark');
  spark.innerHTML = `<svg viewBox="0 0 100 100"><path d="${SUIT_OUTLINES[suit]}"/></svg>`;
  const angle = Math.random() * 2 * Math.PI;
  const reach = 18 + Math.random() * 42;
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
  const spin = (Math.random() - 0.5) * 900;
  const size = 0.5 + Math.random() * 0.8;
  const at = (fall: number, share: number): string =>
    `translate(${x}vmax, ${y + fall}vmax) rotate(${spin * share}deg) scale(${size})`;
  const keyframes = [
    {
      transform: 'translate(0, 0) rotate(0) scale(0)',
      opacity: 1,
      easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)',
    },
    { transform: at(0, 0.4), opacity: 1, offset: 0.35, easing: 'ease-in' },
    { transform: at(22, 1), opacity: 0 },
  ];
  const timing = {
    delay: GATHER_MS - lateMs + Math.random() * 200,
    duration: 2200 + Math.random() * 1400,
  };
  spark.animate(keyframes, timing).onfinish = (): void => spark.remove();
}
