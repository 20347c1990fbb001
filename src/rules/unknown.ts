// A player with real cards leaves some face-down ones unknown. Each is stood in for by one of the
// cards that are left over, so that the rules still work, and nothing that is said may rest on which.

import type { Move } from './game.ts';
import { cardById, type Location, locate, type Position, topOf } from './position.ts';

export function hasUnknown({ piles }: Position): boolean {
  return Object.values(piles).some(({ cards }) => cards.some((card) => card.isUnknown));
}

/** The first unknown card that lies face up, and so waits to be named. */
export function turnedUp({ piles }: Position): Location | undefined {
  for (const [pile, { cards, faceDown }] of Object.entries(piles)) {
    const index = cards.findIndex((card, at) => at >= faceDown && card.isUnknown);
    const card = cards[index];
    if (card) return { card, pile, index };
  }
  return undefined;
}

/** Whether only the name of a card that has turned up could tell if a move is legal. */
export function restsOnUnknown(position: Position, move: Move): boolean {
  if (move.kind === 'pile' || !turnedUp(position)) return false;
  const isOnUnnamed = locate(position, move.card) && topOf(position, move.to)?.isUnknown;
  return Boolean(cardById(position, move.card)?.isUnknown || isOnUnnamed);
}
