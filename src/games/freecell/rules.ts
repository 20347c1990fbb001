import { type Card, DECK, SUITS } from '../../cards/card.ts';
import {
  alternates,
  alternationRefusal,
  foundationRefusal,
  movesUp,
} from '../../rules/building.ts';
import { dealRows, layOutRows } from '../../rules/dealing.ts';
import { defineGame } from '../../rules/define-game.ts';
import { type CardMove, cardTo, type Game } from '../../rules/game.ts';
import { declareRow, FOUNDATIONS, isFoundation, roleOf } from '../../rules/piles.ts';
import {
  cardsIn,
  isOnTop,
  type Location,
  type Pile,
  type PileId,
  type Position,
  topOf,
  type WithPiles,
} from '../../rules/position.ts';
import * as buildingWords from '../../text/compiled/building.ts';
import type { Message } from '../../text/message.ts';
import { listing } from './listing.ts';
import * as words from './text/compiled/game.ts';

export const COLUMNS: readonly PileId[] = declareRow('column', 8);
export const CELLS: readonly PileId[] = declareRow('cell', 4);
export const SOURCES: readonly PileId[] = [...COLUMNS, ...CELLS];

/** Naming each pile copies them several times as fast as spreading does. */
const withPiles: WithPiles<Position> = (position, from, shrunk, to, grown) => {
  const { t1, t2, t3, t4, t5, t6, t7, t8, c1, c2, c3, c4, fC, fD, fH, fS } = position.piles;
  const copy = { t1, t2, t3, t4, t5, t6, t7, t8, c1, c2, c3, c4, fC, fD, fH, fS };
  const piles = copy as Record<PileId, Pile>;
  piles[from] = shrunk;
  piles[to] = grown;
  return { game: position.game, rules: position.rules, piles };
};

export const game: Game = defineGame({
  ...listing,
  piles: [...SOURCES, ...FOUNDATIONS],
  deal: (number) => dealRows(microsoftShuffle(number), [7, 7, 7, 7, 6, 6, 6, 6]),
  layOut: (deal) => layOutRows(deal, COLUMNS, Infinity),
  moves: legalMoves,
  liftRefusal,
  dropRefusal,
  withPiles,
});

function legalMoves(position: Position): CardMove[] {
  const moves = movesUp(position, SOURCES);
  const tops = COLUMNS.map((pile) => topOf(position, pile));
  const freeCells = CELLS.filter((pile) => !topOf(position, pile));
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
  let longest = 1;
  for (const pile of CELLS) if (!topOf(position, pile)) longest++;
  for (const pile of COLUMNS) if (!topOf(position, pile)) longest *= 2;
  return longest;
}

/** How many cards at the top of a pile are in order. */
function runLength(cards: readonly Card[]): number {
  let first = cards.length - 1;
  while (first > 0 && alternates(cards[first] as Card, cards[first - 1] as Card)) first--;
  return Math.min(cards.length, cards.length - first);
}

function liftRefusal(position: Position, { pile, index }: Location): Message | undefined {
  if (isFoundation(pile)) return buildingWords.staysUp;
  const cards = cardsIn(position, pile);
  if (cards.length - index <= runLength(cards)) return undefined;
  return words.notInOrder;
}

export function dropRefusal(position: Position, from: Location, to: PileId): Message | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);
  const under = topOf(position, to);
  if (roleOf(to) === 'cell') {
    return under || !isOnTop(position, from) ? words.cellHoldsOne : undefined;
  }
  const misfit = under && alternationRefusal(from.card, under);
  if (misfit) return misfit;
  const length = cardsIn(position, from.pile).length - from.index;
  const room = length === 1 ? 1 : longestMove(position) / (under ? 1 : 2);
  if (length <= room) return undefined;
  return words.noRoom({ room, length });
}

const PACK = [...DECK].sort(
  (a, b) => a.rank - b.rank || SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit),
);

/**
 * The cards of a deal of Microsoft FreeCell, in the order that they are dealt. Players everywhere
 * know the deals by these numbers, so this must never change.
 */
function microsoftShuffle(deal: number): Card[] {
  const left = [...PACK];
  let state = deal;
  return PACK.map(() => {
    // The `rand` of Microsoft's C library.
    state = (Math.imul(state, 214_013) + 2_531_011) & 0x7fff_ffff;
    const at = (state >> 16) % left.length;
    const card = left[at] as Card;
    left[at] = left.at(-1) as Card;
    left.pop();
    return card;
  });
}
