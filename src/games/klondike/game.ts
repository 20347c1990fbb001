import { DECK, findCard, parseCard } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { movesUp } from '../common/building.ts';
import {
  columnsOf,
  type DealPlan,
  dealRows,
  emptyPiles,
  parseTableau,
  type TableauLayout,
} from '../common/dealing.ts';
import { draw, moveCards, redeal, throwIfRefused } from '../common/moving.ts';
import { makeMove, type Notation, readMove } from '../common/notation.ts';
import { countCards, FOUNDATIONS, isOnTop } from '../common/piles.ts';
import { cardRefusal, ONLY_WASTE_TOP, type Refusals } from '../common/refusing.ts';
import { COLUMNS, columnMoves, dropRefusal } from '../common/seven-columns.ts';
import { DRAW, REDEAL, stockRefusal, stockTurn } from '../common/stock.ts';
import type { Game, Move, Played } from '../game.ts';
import { faceDownPile, type Location, type Position } from '../position.ts';
import { cardsPerDraw, RULE_SETS } from './rule-sets.ts';

const PLAN: DealPlan = { pack: DECK, sizes: [1, 2, 3, 4, 5, 6, 7] };

const NOTATION: Notation = {
  presses: [DRAW, REDEAL],
  targets: [...COLUMNS, ...FOUNDATIONS],
  findCard,
  forms: 'draw, redeal, 7H-f or 7H-t1 to t7',
};

const SOURCES_UP = ['waste', ...COLUMNS];
const SOURCES_DOWN = ['waste', ...FOUNDATIONS];

export const REFUSALS: Refusals = { lift: liftRefusal, drop: dropRefusal };

export const klondike: Game = {
  id: 'klondike',
  name: 'Klondike',
  ruleSets: RULE_SETS,
  deal: (deal) => dealRows(shuffle(DECK, deal), PLAN),
  parseLayout: (value) => parseTableau(value, PLAN),
  start,
  moves,
  refusal,
  play,
  foundationCards: (position) => countCards(position, FOUNDATIONS),
  isWon: (position) => countCards(position, FOUNDATIONS) === 52,
  parseMove: (value) => readMove(value, NOTATION),
  makeMove,
};

function start(layout: Required<TableauLayout>, rules: string): Position {
  const piles = {
    stock: faceDownPile(layout.stock.map(parseCard)),
    ...emptyPiles(['waste']),
    ...columnsOf(layout, 1),
    ...emptyPiles(FOUNDATIONS),
  };
  return { game: 'klondike', rules, piles };
}

function moves(position: Position): Move[] {
  const found: Move[] = movesUp(position, SOURCES_UP).concat(columnMoves(position, SOURCES_DOWN));
  const turn = stockTurn(position);
  if (turn) found.push(turn);
  return found;
}

function liftRefusal(position: Position, from: Location): string | undefined {
  if (COLUMNS.includes(from.pile) || isOnTop(position, from)) return undefined;
  return from.pile === 'waste' ? ONLY_WASTE_TOP : 'Only the top card of a foundation can be played';
}

function refusal(position: Position, move: Move): string | undefined {
  if (move.kind === 'pile') return stockRefusal(position, move);
  return cardRefusal(position, move, REFUSALS);
}

function play(position: Position, move: Move): Played {
  throwIfRefused(refusal(position, move));
  if (move.kind === 'card') return moveCards(position, move);
  return move.action === 'draw' ? draw(position, cardsPerDraw(position)) : redeal(position);
}
