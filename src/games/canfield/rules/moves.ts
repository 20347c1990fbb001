import { type Card, isRed, type Suit, shiftRank } from '../../../cards/card.ts';
import { type CardMove, cardTo, type Move } from '../../../rules/game.ts';
import {
  FOUNDATIONS,
  foundationOf,
  isColumn,
  isFoundation,
  RESERVE,
  WASTE,
} from '../../../rules/piles.ts';
import { cardsIn, locate, type PileId, topOf } from '../../../rules/position.ts';
import { stockTurn } from '../../../rules/stock.ts';
import { mayLeaveColumn, type Spec, specOf } from '../spec.ts';
import { type CanfieldPosition, COLUMNS, nextRankUp } from './position.ts';

/** Whether `card` may lie on `under` in a column. */
export function buildsOn(position: CanfieldPosition, card: Card, under: Card): boolean {
  if (card.rank !== shiftRank(under.rank, -1)) return false;
  const { build, base } = specOf(position);
  return (
    suitsFit(build, card.suit, under.suit) && (base === 'open' || under.rank !== position.baseRank)
  );
}

function suitsFit(build: Spec['build'], suit: Suit, other: Suit): boolean {
  if (build === 'colours') return isRed(suit) !== isRed(other);
  return build === 'any' || suit === other;
}

/** Whether a gap takes nothing but the reserve's top card. */
export function isGapReserved(position: CanfieldPosition): boolean {
  return cardsIn(position, RESERVE).length > 0 && specOf(position).gaps !== 'free';
}

/** The move that fills the first gap, if one is waiting for the reserve's card. */
export function fillAt(position: CanfieldPosition): CardMove | undefined {
  const card = topOf(position, RESERVE);
  if (!card || !isGapReserved(position)) return undefined;
  for (const pile of COLUMNS) if (!topOf(position, pile)) return cardTo(card, pile);
  return undefined;
}

export function goesUp(position: CanfieldPosition, card: Card): boolean {
  return card.rank === nextRankUp(position, foundationOf(card.suit));
}

export function legalMoves(position: CanfieldPosition): Move[] {
  const moves: Move[] = [];
  const spec = specOf(position);
  const gapTakesAny = !isGapReserved(position);

  const addColumnMoves = (card: Card, from: PileId): void => {
    for (const to of COLUMNS) {
      const under = topOf(position, to);
      const fits = under ? buildsOn(position, card, under) : gapTakesAny || from === RESERVE;
      if (fits && to !== from) moves.push(cardTo(card, to));
    }
  };

  for (const from of [RESERVE, WASTE, ...COLUMNS]) {
    const top = topOf(position, from);
    if (!top) continue;
    if (goesUp(position, top)) moves.push(cardTo(top, foundationOf(top.suit)));
    const cards = isColumn(from) ? cardsIn(position, from) : [top];
    for (const [index, card] of cards.entries())
      if (mayLeaveColumn(spec, index, cards.length)) addColumnMoves(card, from);
  }
  if (spec.back === 'yes') {
    for (const from of FOUNDATIONS) {
      const top = topOf(position, from);
      if (top) addColumnMoves(top, from);
    }
  }
  const turn = stockTurn(position, spec);
  if (turn) moves.push(turn);
  return moves;
}

/** Whether a card of the reserve or the waste could be played if it were on top. */
export function hasPlace(position: CanfieldPosition, card: Card): boolean {
  const fillsGap = !isGapReserved(position) || topOf(position, RESERVE)?.id === card.id;
  return (
    goesUp(position, card) ||
    COLUMNS.some((pile) => {
      const under = topOf(position, pile);
      return under ? buildsOn(position, card, under) : fillsGap;
    })
  );
}

/** Whether a move neither takes a card back nor builds on the base rank. */
export function isOrdinary(position: CanfieldPosition, { card, to }: CardMove): boolean {
  const isOnBase = isColumn(to) && topOf(position, to)?.rank === position.baseRank;
  return !isOnBase && !isFoundation(locate(position, card)?.pile);
}
