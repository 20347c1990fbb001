import { type Card, type Rank, shiftRank } from '../../cards/card.ts';
import { listWords } from '../../cards/input-error.ts';
import { cardName, rankName, suitName } from '../../cards/names.ts';
import { cardTo } from '../common/building.ts';
import { isFoundation, isOnTop } from '../common/piles.ts';
import type { Refusals } from '../common/refusing.ts';
import { EIGHT_FOUNDATIONS, foundationsOf, OTHER_FOUNDATION } from '../common/two-decks.ts';
import type { Move } from '../game.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../position.ts';
import { type CrescentPosition, nextRank, PILES } from './position.ts';
import { rulesOf } from './rule-sets.ts';
import { SHUFFLE, shuffleRefusal } from './shuffle.ts';

export const NEVER_REFILLED = 'An empty pile is never refilled';
export const ONLY_TOP = 'Only a top card can be played';

export const REFUSALS: Refusals = { lift: liftRefusal, drop: dropRefusal };

export function legalMoves(position: CrescentPosition): Move[] {
  const moves: Move[] = [];
  const { wraps } = rulesOf(position);
  const tops = PILES.map((pile) => topOf(position, pile));
  const addMovesUp = (card: Card): void => {
    for (const to of foundationsOf(card.suit)) {
      if (card.rank === nextRank(position, to)) moves.push(cardTo(card, to));
    }
  };
  for (const card of tops) {
    if (!card) continue;
    addMovesUp(card);
    for (let at = 0; at < tops.length; at++) {
      const under = tops[at];
      if (under && adjoins(card, under, wraps)) moves.push(cardTo(card, PILES[at] as PileId));
    }
  }
  for (const pile of EIGHT_FOUNDATIONS) {
    const cards = cardsIn(position, pile);
    if (cards.length > 1) addMovesUp(cards.at(-1) as Card);
  }
  if (shuffleRefusal(position, SHUFFLE) === undefined) moves.push(SHUFFLE);
  return moves;
}

export function adjoins(card: Pick<Card, 'rank' | 'suit'>, under: Card, wraps: boolean): boolean {
  const distance = Math.abs(card.rank - under.rank);
  return card.suit === under.suit && (distance === 1 || (wraps && distance === 12));
}

function liftRefusal(position: Position, from: Location): string | undefined {
  if (!isOnTop(position, from)) return ONLY_TOP;
  return isFoundation(from.pile) && from.index === 0
    ? 'A foundation keeps its first card'
    : undefined;
}

function dropRefusal(position: Position, from: Location, to: PileId): string | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from.card, to);
  if (isFoundation(from.pile)) return 'It can only cross to the other foundation of its suit';
  const under = topOf(position, to);
  if (!under) return NEVER_REFILLED;
  const { wraps } = rulesOf(position);
  if (adjoins(from.card, under, wraps)) return undefined;
  const { suit } = under;
  const ranks = [-1, 1]
    .map((steps) => shiftRank(under.rank, steps))
    .filter((rank) => adjoins({ rank, suit }, under, wraps));
  const wanted = `${listWords(ranks.map(rankName), 'or')} of ${suitName(suit)}`;
  return `Only the ${wanted} goes on the ${cardName(under)}`;
}

function foundationRefusal(position: Position, card: Card, to: PileId): string | undefined {
  const pair = foundationsOf(card.suit);
  if (!pair.includes(to)) return 'Each foundation takes one suit';
  const rank = nextRank(position, to) as Rank;
  if (card.rank === rank) return undefined;
  if (pair.some((pile) => card.rank === nextRank(position, pile))) return OTHER_FOUNDATION;
  if (cardsIn(position, to).length === 13) return 'That foundation is complete';
  return `That foundation takes the ${cardName({ rank, suit: card.suit })} next`;
}
