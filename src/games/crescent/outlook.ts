import { isFoundation } from '../common/piles.ts';
import { cardsIn, type Location, locate, topOf } from '../position.ts';
import { crescent } from './game.ts';
import { adjoins } from './moves.ts';
import { type CrescentPosition, PILES } from './position.ts';
import { rulesOf } from './rule-sets.ts';

/**
 * No search is needed. Piles build both ways, so a run can follow its top card one by one until
 * a new card shows. And crossing between a suit's foundations makes a place for any of its cards.
 */
export function isDeadEnd(position: CrescentPosition): boolean {
  const suitsShowing = PILES.map((pile) => topOf(position, pile)?.suit);
  const isIdle = ({ pile, card }: Location): boolean =>
    isFoundation(pile) && !suitsShowing.includes(card.suit);
  return (
    !crescent.isWon(position) &&
    crescent
      .moves(position)
      .every((move) => move.kind === 'card' && isIdle(locate(position, move.card) as Location))
  );
}

/** A card is spare once no card that could lie on it is left in the piles. */
export function isSpare(position: CrescentPosition, { card }: Location): boolean {
  const { wraps } = rulesOf(position);
  return PILES.every(
    (pile) => !cardsIn(position, pile).some((other) => adjoins(other, card, wraps)),
  );
}
