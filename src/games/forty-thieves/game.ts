import { DECK } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import {
  columnsOf,
  type DealPlan,
  dealRows,
  emptyPiles,
  parseTableau,
  type TableauLayout,
} from '../common/dealing.ts';
import { draw, moveCards, throwIfRefused } from '../common/moving.ts';
import { makeMove, type Notation, readMove } from '../common/notation.ts';
import { countCards } from '../common/piles.ts';
import { cardRefusal } from '../common/refusing.ts';
import { DRAW, NO_SUCH_MOVE } from '../common/stock.ts';
import { EIGHT_FOUNDATIONS, findCardOrTwin, twinReader } from '../common/two-decks.ts';
import type { Game, Move, Played } from '../game.ts';
import { faceDownPile, type Position, topOf } from '../position.ts';
import { COLUMNS, legalMoves, REFUSALS } from './moves.ts';
import { RULE_SETS } from './rule-sets.ts';

const PLAN: DealPlan = { pack: [...DECK, ...DECK], sizes: COLUMNS.map(() => 4) };

const NOTATION: Notation = {
  presses: [DRAW],
  targets: [...COLUMNS, ...EIGHT_FOUNDATIONS],
  findCard: findCardOrTwin,
  forms: 'draw, 7H-f, 7H-f2 or 7H-t1 to t10, with 7Hb for the second 7H',
};

export const fortyThieves: Game = {
  id: 'forty-thieves',
  name: 'Forty Thieves',
  ruleSets: RULE_SETS,
  deal: (deal) => dealRows(shuffle(PLAN.pack, deal), PLAN),
  parseLayout: (value) => parseTableau(value, PLAN),
  start,
  moves: legalMoves,
  refusal,
  play,
  foundationCards: (position) => countCards(position, EIGHT_FOUNDATIONS),
  isWon: (position) => countCards(position, EIGHT_FOUNDATIONS) === 104,
  parseMove: (value) => readMove(value, NOTATION),
  makeMove,
};

function start(layout: Required<TableauLayout>, rules: string): Position {
  const cardOf = twinReader();
  const columns = columnsOf(layout, Infinity, cardOf);
  const piles = {
    stock: faceDownPile(layout.stock.map(cardOf)),
    ...emptyPiles(['waste']),
    ...columns,
    ...emptyPiles(EIGHT_FOUNDATIONS),
  };
  return { game: 'forty-thieves', rules, piles };
}

function refusal(position: Position, move: Move): string | undefined {
  if (move.kind === 'card') return cardRefusal(position, move, REFUSALS);
  if (move.pile !== DRAW.pile || move.action !== DRAW.action) return NO_SUCH_MOVE;
  return topOf(position, 'stock') ? undefined : 'The stock is used up: there is only one pass';
}

function play(position: Position, move: Move): Played {
  throwIfRefused(refusal(position, move));
  return move.kind === 'card' ? moveCards(position, move) : draw(position, 1);
}
