// A player with real cards leaves some face-down ones unknown. Each is stood in for by one of the
// cards that are left over, so that the rules still work, and nothing that is said may rest on which.

import type { Move } from './game.ts';
import { cardById, type Location, locate, type Pile, type Position, topOf } from './position.ts';

export function hasUnknown({ piles }: Position): boolean {
  for (const pile in piles)
    for (const card of (piles[pile] as Pile).cards) if (card.isUnknown) return true;
  return false;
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
