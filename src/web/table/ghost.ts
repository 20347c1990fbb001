import { addDiv } from '../ui/dom.ts';
import { placeCards } from './fans.ts';
import { transformOf } from './geometry.ts';
import type { TableRenderer } from './renderer.ts';
import type { Spot } from './scene.ts';

const GHOST_MS = 1300;

/** Has a pale copy of a run travel to a pile, twice. */
export function actOut(
  renderer: TableRenderer,
  layer: HTMLElement,
  spot: Spot,
  target: string,
): void {
  const run = renderer.spritesFrom(spot);
  const there = renderer.scene.view[target] ?? [];
  const slot = renderer.slotOf(target);
  const landing = placeCards(slot, [...there, ...run], renderer.floorOf(slot));
  for (const [order, { element }] of run.entries()) {
    const from = renderer.poseAt({ ...spot, index: spot.index + order });
    const to = landing[there.length + order]?.pose ?? from;
    const ghost = addDiv(layer, 'ghost');
    ghost.style.cssText = element.style.cssText;
    ghost.append(
      ...[...element.querySelectorAll('.card-face')].map((face) => face.cloneNode(true)),
    );
    const [start, end] = [from, to].map((pose) => transformOf(pose, from.width));
    const keyframes = [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 0.9, offset: 0.1, easing: 'ease-in-out' },
      { transform: end, opacity: 0.9, offset: 0.6 },
      { transform: end, opacity: 0.9, offset: 0.8 },
      { transform: end, opacity: 0 },
    ];
    ghost.animate(keyframes, { duration: GHOST_MS, iterations: 2 }).onfinish = (): void =>
      ghost.remove();
  }
}
