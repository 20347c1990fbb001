import type { CardMove } from '../game.ts';
import { type Location, locate, type PileId, type Position } from '../position.ts';

export const STAYS_UP = 'Cards stay on the foundations in this game';
export const ONLY_WASTE_TOP = 'Only the top card of the waste can be played';

/** A game's two reasons to refuse a card's move. Each is undefined if it has no objection. */
export interface Refusals<P extends Position = Position> {
  /** Why a face-up card cannot leave its pile, wherever it is bound. */
  lift(position: P, from: Location): string | undefined;
  /** Why a card that can be lifted cannot go to another of the game's piles. */
  drop(position: P, from: Location, to: PileId): string | undefined;
}

export function cardRefusal<P extends Position>(
  position: P,
  { card, to }: CardMove,
  { lift, drop }: Refusals<P>,
): string | undefined {
  const from = locate(position, card);
  if (!from) return 'That card is face down';
  if (to === from.pile) return 'It is there already';
  if (!Object.hasOwn(position.piles, to)) return 'No card can be put there';
  return lift(position, from) ?? drop(position, from, to);
}
