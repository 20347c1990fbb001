import type { Card } from '../../cards/card.ts';
import type { Game } from '../game.ts';
import type { Pile, PileId, Position } from '../position.ts';
import { isStuck } from './dead-end.ts';

/**
 * Counts the cards that lie on a face-down card or on one that they do not build on. No move can
 * put a card there, so a move that lowers the count is progress that cannot be taken back.
 */
export function disorder(
  position: Position,
  columns: readonly PileId[],
  buildsOn: (card: Card, under: Card) => boolean,
): number {
  let count = 0;
  for (const column of columns) {
    const { cards, faceDown } = position.piles[column] as Pile;
    count += faceDown;
    for (let index = faceDown + 1; index < cards.length; index++) {
      if (!buildsOn(cards[index] as Card, cards[index - 1] as Card)) count++;
    }
  }
  return count;
}

/** Whether no rearrangement can send a card up or lessen the disorder of the columns. */
export function cannotBeSorted<P extends Position>(
  game: Game<P>,
  from: P,
  piles: readonly PileId[],
  disorderOf: (position: P) => number,
): boolean {
  const workLeft = (position: P): number => disorderOf(position) - game.foundationCards(position);
  const before = workLeft(from);
  const isMade = (position: P): boolean => workLeft(position) < before;
  return !game.isWon(from) && isStuck(from, { ...game, piles, isMade });
}
