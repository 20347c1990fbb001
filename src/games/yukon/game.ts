import { DECK, findCard } from '../../cards/card.ts';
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
import { moveCards, throwIfRefused } from '../common/moving.ts';
import { makeMove, type Notation, readMove } from '../common/notation.ts';
import { countCards, FOUNDATIONS, isFoundation } from '../common/piles.ts';
import { cardRefusal, type Refusals, STAYS_UP } from '../common/refusing.ts';
import { COLUMNS, columnMoves, dropRefusal } from '../common/seven-columns.ts';
import { NO_SUCH_MOVE } from '../common/stock.ts';
import type { CardMove, Game, Move, Played } from '../game.ts';
import type { Position } from '../position.ts';
import { RULE_SETS } from './rule-sets.ts';

const PLAN: DealPlan = { pack: DECK, sizes: [1, 6, 7, 8, 9, 10, 11] };

const NOTATION: Notation = {
  presses: [],
  targets: [...COLUMNS, ...FOUNDATIONS],
  findCard,
  forms: '7H-f or 7H-t1 to t7',
};

export const REFUSALS: Refusals = {
  lift: (_, from) => (isFoundation(from.pile) ? STAYS_UP : undefined),
  drop: dropRefusal,
};

export const yukon: Game = {
  id: 'yukon',
  name: 'Yukon',
  ruleSets: RULE_SETS,
  deal: (deal) => dealRows(shuffle(DECK, deal), PLAN),
  parseLayout: (value) => parseTableau(value, PLAN),
  start,
  moves: (position) => movesUp(position, COLUMNS).concat(columnMoves(position, [])),
  refusal,
  play,
  foundationCards: (position) => countCards(position, FOUNDATIONS),
  isWon: (position) => countCards(position, FOUNDATIONS) === 52,
  parseMove: (value) => readMove(value, NOTATION),
  makeMove,
};

function start(layout: TableauLayout, rules: string): Position {
  return { game: 'yukon', rules, piles: { ...columnsOf(layout, 5), ...emptyPiles(FOUNDATIONS) } };
}

function refusal(position: Position, move: Move): string | undefined {
  return move.kind === 'pile' ? NO_SUCH_MOVE : cardRefusal(position, move, REFUSALS);
}

function play(position: Position, move: Move): Played {
  throwIfRefused(refusal(position, move));
  return moveCards(position, move as CardMove);
}
