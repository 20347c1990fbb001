import { SUITS } from '../../cards/card.ts';
import { cannotBeSorted, disorder } from '../common/disorder.ts';
import { EIGHT_FOUNDATIONS } from '../common/two-decks.ts';
import type { Move } from '../game.ts';
import { cardsIn, type Location, topOf } from '../position.ts';
import { crescent } from './game.ts';
import { adjoins } from './moves.ts';
import { type CrescentPosition, PILES } from './position.ts';
import { rulesOf } from './rule-sets.ts';
import { SHUFFLE } from './shuffle.ts';

/** With no shuffle left, progress is a card going up or leaving a place that it cannot return to. */
export function isDeadEnd(from: CrescentPosition): boolean {
  if (crescent.refusal(from, SHUFFLE) === undefined) return false;
  const { wraps } = rulesOf(from);
  const disorderOf = (position: CrescentPosition): number =>
    disorder(position, PILES, (card, under) => adjoins(card, under, wraps)) +
    PILES.filter((pile) => topOf(position, pile)).length;
  // Until there is progress the suits cannot affect each other, so each is searched alone.
  return SUITS.every((suit) => {
    const moves = (position: CrescentPosition): Move[] =>
      crescent.moves(position).filter((move) => move.kind === 'card' && move.card[1] === suit);
    return cannotBeSorted(
      { ...crescent, moves },
      from,
      [...PILES, ...EIGHT_FOUNDATIONS],
      disorderOf,
    );
  });
}

/** A card is spare once no card that could lie on it is left in the piles. */
export function isSpare(position: CrescentPosition, { card }: Location): boolean {
  const { wraps } = rulesOf(position);
  return PILES.every(
    (pile) => !cardsIn(position, pile).some((other) => adjoins(other, card, wraps)),
  );
}
