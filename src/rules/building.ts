// The commonest ways to build: foundations that rise from the Ace, and columns of red on black.

import { type Card, isRed, RANKS, type Rank } from '../cards/card.ts';
import * as buildingWords from '../text/compiled/building.ts';
import * as words from '../text/compiled/rules.ts';
import type { Message } from '../text/message.ts';
import { type CardMove, cardTo } from './game.ts';
import { declarationOf, foundationOf, foundationsOf } from './piles.ts';
import { cardsIn, isOnTop, type Location, type PileId, type Position, topOf } from './position.ts';

export function goesUp(position: Position, card: Card, to = foundationOf(card.suit)): boolean {
  return cardsIn(position, to).length === card.rank - 1;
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

/**
 * For foundations that grow otherwise, `nextRank` gives the rank that one takes next unless it is
 * complete, and `askFor` tells the player of that card.
 */
export function foundationRefusal<P extends Position>(
  position: P,
  from: Location,
  to: PileId,
  nextRank = (at: P, pile: PileId): Rank | undefined => RANKS[cardsIn(at, pile).length],
  askFor: (card: Pick<Card, 'rank' | 'suit'>, position: P) => Message = askForAceOrNext,
): Message | undefined {
  const { suit, rank } = from.card;
  if (declarationOf(to).suit !== suit) return words.oneSuit;
  if (!isOnTop(position, from)) return words.upOneAtATime;
  const next = nextRank(position, to);
  if (rank === next) return undefined;
  if (foundationsOf(suit).some((pile) => position.piles[pile] && rank === nextRank(position, pile)))
    return buildingWords.otherFoundation;
  return next ? askFor({ rank: next, suit }, position) : buildingWords.complete;
}

function askForAceOrNext(card: Pick<Card, 'rank' | 'suit'>): Message {
  return card.rank === 1 ? buildingWords.startWithAce : words.goesUpNext({ card });
}

/** Whether `card` may lie on `under`, building down in alternating colours. */
export function alternates(card: Card, under: Card): boolean {
  return card.rank === under.rank - 1 && isRed(card.suit) !== isRed(under.suit);
}

export function alternationRefusal(card: Card, under: Card): Message | undefined {
  if (alternates(card, under)) return undefined;
  if (under.rank === 1) return buildingWords.nothingOnAce;
  return words.onlyOtherColour({ isOnRed: isRed(under.suit), rank: under.rank - 1, under });
}
