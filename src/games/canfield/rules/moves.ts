import { type Card, isRed, shiftRank } from '../../../cards/card.ts';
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
import { specOf } from '../listing.ts';
import { type CanfieldPosition, COLUMNS, nextRankUp } from './position.ts';

/** Whether `card` may lie on `under` in a column. */
export function buildsOn(position: CanfieldPosition, card: Card, under: Card): boolean {
  if (card.rank !== shiftRank(under.rank, -1)) return false;
  const { build, base } = specOf(position);
  if (build === 'colours' && isRed(card.suit) === isRed(under.suit)) return false;
  return base === 'open' || under.rank !== position.baseRank;
}

export function goesUp(position: CanfieldPosition, card: Card): boolean {
  return card.rank === nextRankUp(position, card.suit);
}

export function legalMoves(position: CanfieldPosition): Move[] {
  const moves: Move[] = [];
  const reserveIsEmpty = cardsIn(position, RESERVE).length === 0;

  const addColumnMoves = (card: Card, from: PileId): void => {
    for (const to of COLUMNS) {
      const under = topOf(position, to);
      const fits = under ? buildsOn(position, card, under) : reserveIsEmpty || from === RESERVE;
      if (fits && to !== from) moves.push(cardTo(card, to));
    }
  };

  for (const from of [RESERVE, WASTE, ...COLUMNS]) {
    const top = topOf(position, from);
    if (!top) continue;
    if (goesUp(position, top)) moves.push(cardTo(top, foundationOf(top.suit)));
    const movable = isColumn(from) ? cardsIn(position, from) : [top];
    for (const card of movable) addColumnMoves(card, from);
  }
  if (specOf(position).back === 'yes') {
    for (const from of FOUNDATIONS) {
      const top = topOf(position, from);
      if (top) addColumnMoves(top, from);
    }
  }
  const turn = stockTurn(position);
  if (turn) moves.push(turn);
  return moves;
}

/** Whether a card of the reserve or the waste could be played if it were on top. */
export function hasPlace(position: CanfieldPosition, card: Card): boolean {
  const filler = topOf(position, RESERVE) ?? card;
  return (
    goesUp(position, card) ||
    COLUMNS.some((pile) => {
      const under = topOf(position, pile);
      return under ? buildsOn(position, card, under) : filler.id === card.id;
    })
  );
}

/** Whether a move neither takes a card back nor builds on the base rank. */
export function isOrdinary(position: CanfieldPosition, { card, to }: CardMove): boolean {
  const isOnBase = isColumn(to) && topOf(position, to)?.rank === position.baseRank;
  return !isOnBase && !isFoundation(locate(position, card)?.pile);
}
