// The commonest ways to build: foundations that rise from the Ace, and columns of red on black.
import { type Card, isRed, type Rank } from '../../cards/card.ts';
import { cardName, rankName } from '../../cards/names.ts';
import type { CardMove } from '../game.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../position.ts';
import { foundationOf, isOnTop } from './piles.ts';

export const START_WITH_ACE = 'Foundations start with an Ace';

export function cardTo({ id }: Card, to: PileId): CardMove {
  return { kind: 'card', card: id, to };
}

export function goesUp(position: Position, card: Card): boolean {
  return cardsIn(position, foundationOf(card.suit)).length === card.rank - 1;
}

/** The moves that send the top cards of these piles to their foundations. */
export function movesUp(position: Position, piles: readonly PileId[]): CardMove[] {
  const moves: CardMove[] = [];
  for (const pile of piles) {
    const top = topOf(position, pile);
    if (top && goesUp(position, top)) moves.push(cardTo(top, foundationOf(top.suit)));
  }
  return moves;
}

export function foundationRefusal(
  position: Position,
  from: Location,
  to: PileId,
): string | undefined {
  const { suit, rank } = from.card;
  if (to[1] !== suit) return 'Each foundation takes one suit';
  if (!isOnTop(position, from)) return 'Cards go to a foundation one at a time';
  const next = (cardsIn(position, to).length + 1) as Rank;
  if (rank === next) return undefined;
  if (next > 13) return 'That foundation is complete';
  return next === 1 ? START_WITH_ACE : `The ${cardName({ rank: next, suit })} goes up next`;
}

/** Whether `card` may lie on `under`, building down in alternating colours. */
export function alternates(card: Card, under: Card): boolean {
  return card.rank === under.rank - 1 && isRed(card.suit) !== isRed(under.suit);
}

export function alternationRefusal(card: Card, under: Card): string | undefined {
  if (alternates(card, under)) return undefined;
  if (under.rank === 1) return 'Nothing goes on an Ace';
  const wanted = `${isRed(under.suit) ? 'black' : 'red'} ${rankName((under.rank - 1) as Rank)}`;
  return `Only a ${wanted} goes on the ${cardName(under)}`;
}
