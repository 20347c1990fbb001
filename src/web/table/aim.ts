// What the player is pointing at. Cards count as lying where they will rest, even while in flight.

import type { Point, Slot } from '../../layout/table-layout.ts';
import type { PileId } from '../../rules/position.ts';
import { reachOf } from './adapt-layout.ts';
import {
  footprintOf,
  grow,
  overlapArea,
  poseContains,
  type Rect,
  rectContains,
  slotPose,
} from './geometry.ts';
import type { Surface, TableRenderer } from './renderer.ts';
import type { Spot } from './scene.ts';

/** How far outside a card, in card widths, a press still counts. */
const PRESS_SLACK = 0.12;
/** How far from a legal pile, in card widths, a card may be dropped on bare felt. */
const DROP_REACH = 0.5;
/** The share of a card that must lie over a pile for the drop to count. */
const LEAST_OVERLAP = 0.12;

export function spotAt(renderer: Surface, point: Point): Spot | undefined {
  const slots = renderer.slots.filter(({ pile }) => pile === (renderer.spread ?? pile));
  for (const slack of [0, PRESS_SLACK]) {
    const hits = slots.flatMap((slot) => {
      const reach = slack * slot.cardWidth;
      const poses = renderer.posesIn(slot.pile);
      const index = poses.findLastIndex((pose) => poseContains(pose, point, reach));
      const isHit = index >= 0 || (!poses[0] && poseContains(slotPose(slot), point, reach));
      return isHit ? { pile: slot.pile, index } : [];
    });
    // Where piles overlap, the card that is drawn on top.
    if (hits[0]) return hits.sort((a, b) => a.index - b.index).at(-1);
  }
  return undefined;
}

/** The pile whose ground holds the point. A column's ground runs as far as it can grow. */
export function pileAt(renderer: TableRenderer, point: Point): PileId | undefined {
  const { slots } = renderer;
  const slot =
    slots.find((each) => poseContains(slotPose(each), point)) ??
    slots.find((each) => !each.angle && rectContains(groundOf(each), point));
  return slot?.pile;
}

/** The pile that a dragged card is meant for, giving those that take it the benefit of the doubt. */
export function dropPile(
  renderer: TableRenderer,
  card: Rect,
  pointer: Point,
  from: PileId,
  takes: (pile: PileId) => boolean,
): PileId | undefined {
  const pointed = pileAt(renderer, pointer);
  if (pointed !== undefined && pointed !== from && takes(pointed)) return pointed;

  const touched = (rect: Rect, least: number): PileId[] =>
    renderer.slots
      .map((slot) => ({ pile: slot.pile, area: overlapArea(rect, groundOf(slot)) }))
      .filter(({ area }) => area > least)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);

  const under = touched(card, card.width * card.height * LEAST_OVERLAP);
  // A card that is mostly back over its own pile is being put back.
  if (under[0] === from) return undefined;
  const near = under.length > 0 ? under : touched(grow(card, card.width * DROP_REACH), 0);
  return near.find((pile) => pile !== from && takes(pile)) ?? under[0];
}

function groundOf(slot: Slot): Rect {
  const rect = footprintOf(slotPose(slot));
  const { fan } = slot;
  if (fan.kind === 'down') return { ...rect, height: Math.max(rect.height, fan.bottom - rect.y) };
  if (fan.kind === 'waste') return { ...rect, width: reachOf(slot) };
  return rect;
}
