// What the player is pointing at. Cards count as lying where they will rest, even while in flight.
import type { PileId } from '../../games/position.ts';
import type { Slot } from '../../games/table-layout.ts';
import type { Board } from './board.ts';
import {
  grow,
  overlapArea,
  type Point,
  poseContains,
  type Rect,
  rectContains,
  rectOf,
  slotPose,
} from './geometry.ts';
import type { Spot } from './scene.ts';

/** How far outside a card, in card widths, a press still counts. */
const PRESS_SLACK = 0.12;
/** How far from a legal pile, in card widths, a card may be dropped on bare felt. */
const DROP_REACH = 0.5;
/** The share of a card that must lie over a pile for the drop to count. */
const LEAST_OVERLAP = 0.12;

export function spotAt(board: Board, point: Point): Spot | undefined {
  const slots = board.spread ? [board.slotOf(board.spread)] : board.layout.slots;
  for (const slack of [0, PRESS_SLACK]) {
    for (const slot of slots) {
      const reach = slack * slot.cardWidth;
      const poses = board.posesIn(slot.pile);
      const index = poses.findLastIndex((pose) => poseContains(pose, point, reach));
      if (index >= 0 || (poses.length === 0 && poseContains(slotPose(slot), point, reach))) {
        return { pile: slot.pile, index };
      }
    }
  }
  return undefined;
}

/** The pile whose ground holds the point. A column's ground runs to the foot of the table. */
export function pileAt(board: Board, point: Point): PileId | undefined {
  return board.layout.slots.find((slot) => rectContains(groundOf(board, slot), point))?.pile;
}

/** The pile that a dragged card is meant for, giving those that take it the benefit of the doubt. */
export function dropPile(
  board: Board,
  card: Rect,
  pointer: Point,
  from: PileId,
  takes: (pile: PileId) => boolean,
): PileId | undefined {
  const pointed = pileAt(board, pointer);
  if (pointed !== undefined && pointed !== from && takes(pointed)) return pointed;

  const touched = (rect: Rect, least: number): PileId[] =>
    board.layout.slots
      .map((slot) => ({ pile: slot.pile, area: overlapArea(rect, groundOf(board, slot)) }))
      .filter(({ area }) => area > least)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);

  const under = touched(card, card.width * card.height * LEAST_OVERLAP);
  // A card that is mostly back over its own pile is being put back.
  if (under[0] === from) return undefined;
  const near = under.length > 0 ? under : touched(grow(card, card.width * DROP_REACH), 0);
  return near.find((pile) => pile !== from && takes(pile)) ?? under[0];
}

function groundOf(board: Board, slot: Slot): Rect {
  const rect = rectOf(slotPose(slot));
  const { fan } = slot;
  if (fan.kind === 'down') return { ...rect, height: board.size.height - rect.y };
  if (fan.kind === 'right') return { ...rect, width: rect.width + (fan.shown - 1) * fan.step };
  return rect;
}
