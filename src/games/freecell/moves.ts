import type { Card } from '../../cards/card.ts';
import {
  alternates,
  alternationRefusal,
  cardTo,
  foundationRefusal,
  movesUp,
} from '../common/building.ts';
import { isFoundation, isOnTop, numberedPiles } from '../common/piles.ts';
import { type Refusals, STAYS_UP } from '../common/refusing.ts';
import type { CardMove } from '../game.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../position.ts';

export const COLUMNS: readonly PileId[] = numberedPiles('t', 8);
export const CELLS: readonly PileId[] = numberedPiles('c', 4);
export const SOURCES: readonly PileId[] = [...COLUMNS, ...CELLS];

export const REFUSALS: Refusals = { lift: liftRefusal, drop: dropRefusal };

export function legalMoves(position: Position): CardMove[] {
  const moves = movesUp(position, SOURCES);
  const tops = COLUMNS.map((pile) => topOf(position, pile));
  const freeCells = emptyAmong(position, CELLS);
  const longest = longestMove(position);
  for (const from of SOURCES) {
    const cards = cardsIn(position, from);
    const movable = Math.min(runLength(cards), longest);
    for (let length = 1; length <= movable; length++) {
      const card = cards[cards.length - length] as Card;
      for (let at = 0; at < tops.length; at++) {
        const [under, to] = [tops[at], COLUMNS[at] as PileId];
        const fits = under ? alternates(card, under) : length <= longest / 2;
        if (fits && to !== from) moves.push(cardTo(card, to));
      }
      if (length === 1) for (const to of freeCells) moves.push(cardTo(card, to));
    }
  }
  return moves;
}

/** How many cards can be moved as one onto another card. Into a gap, it is half as many. */
function longestMove(position: Position): number {
  return (emptyAmong(position, CELLS).length + 1) * 2 ** emptyAmong(position, COLUMNS).length;
}

/** How many cards at the top of a pile are in order. */
function runLength(cards: readonly Card[]): number {
  let first = cards.length - 1;
  while (first > 0 && alternates(cards[first] as Card, cards[first - 1] as Card)) first--;
  return Math.min(cards.length, cards.length - first);
}

function emptyAmong(position: Position, piles: readonly PileId[]): PileId[] {
  return piles.filter((pile) => cardsIn(position, pile).length === 0);
}

function liftRefusal(position: Position, { pile, index }: Location): string | undefined {
  if (isFoundation(pile)) return STAYS_UP;
  const cards = cardsIn(position, pile);
  if (cards.length - index <= runLength(cards)) return undefined;
  return 'Cards move together only when they are in order';
}

function dropRefusal(position: Position, from: Location, to: PileId): string | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);
  const under = topOf(position, to);
  if (CELLS.includes(to)) {
    return under || !isOnTop(position, from) ? 'A cell holds only one card' : undefined;
  }
  const misfit = under && alternationRefusal(from.card, under);
  if (misfit) return misfit;
  const length = cardsIn(position, from.pile).length - from.index;
  const room = length === 1 ? 1 : longestMove(position) / (under ? 1 : 2);
  if (length <= room) return undefined;
  return `There is room to move only ${room} ${room === 1 ? 'card' : 'cards'}, not ${length}`;
}
