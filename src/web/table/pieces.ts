// Lays out a table in miniature. miniature.tsx draws it.

import { makeCard } from '../../cards/card.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { type Position, viewOf } from '../../rules/position.ts';
import { placeCards } from './fans.ts';
import { grow, rectOf, slotPose, union } from './geometry.ts';

/** One card of a miniature. Lengths are in hundredths of the miniature's width. */
export type Piece = readonly [
  /** A card in notation, `back`, or `slot` for an empty place. */
  shows: string,
  x: number,
  y: number,
  width: number,
  angle: number,
];

/** A miniature's width over its height, as in miniature.css. */
export const ASPECT = 1.6;
/** Large enough for each game's desktop layout, and small enough for its bold faces. */
const TABLE = { width: 900, height: 560 };

/** What a player sees of a position, from the lowest card up. */
export function piecesOf({ layout }: TableGame, position: Position): Piece[] {
  const view = viewOf(position);
  const pieces = layout(position, TABLE).flatMap((slot) => {
    const cards = view[slot.pile] ?? [];
    if (cards.length === 0) return slot.button ? [] : [{ pose: slotPose(slot), shows: 'slot' }];
    const placed = placeCards(slot, cards, TABLE.height).map(({ pose }, index) => {
      const card = cards[index];
      return { pose, shows: card ? makeCard(card) : 'back' };
    });
    const { fan } = slot;
    return fan.kind === 'down' ? placed : placed.slice(fan.kind === 'waste' ? -fan.shown : -1);
  });

  const box = grow(pieces.map(({ pose }) => rectOf(pose)).reduce(union), 36);
  const width = Math.max(box.width, box.height * ASPECT);
  const left = box.x - (width - box.width) / 2;
  const top = box.y - (width / ASPECT - box.height) / 2;
  const share = (length: number): number => Math.round((length / width) * 1000) / 10;
  return pieces.map(({ pose, shows }) => [
    shows,
    share(pose.x - left),
    share(pose.y - top),
    share(pose.width),
    Math.round(pose.angle),
  ]);
}
