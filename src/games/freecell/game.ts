import { DECK, findCard } from '../../cards/card.ts';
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
import { countCards, FOUNDATIONS } from '../common/piles.ts';
import { cardRefusal } from '../common/refusing.ts';
import { NO_SUCH_MOVE } from '../common/stock.ts';
import type { CardMove, Game, Move, Played } from '../game.ts';
import type { Position } from '../position.ts';
import { CELLS, legalMoves, REFUSALS, SOURCES } from './moves.ts';
import { RULE_SETS } from './rule-sets.ts';
import { microsoftShuffle } from './shuffle.ts';

const PLAN: DealPlan = { pack: DECK, sizes: [7, 7, 7, 7, 6, 6, 6, 6] };

const NOTATION: Notation = {
  presses: [],
  targets: [...SOURCES, ...FOUNDATIONS],
  findCard,
  forms: '7H-f, 7H-c1 to c4 or 7H-t1 to t8',
};

export const freecell: Game = {
  id: 'freecell',
  name: 'FreeCell',
  ruleSets: RULE_SETS,
  deal: (deal) => dealRows(microsoftShuffle(deal), PLAN),
  parseLayout: (value) => parseTableau(value, PLAN),
  start,
  moves: legalMoves,
  refusal,
  play,
  foundationCards: (position) => countCards(position, FOUNDATIONS),
  isWon: (position) => countCards(position, FOUNDATIONS) === 52,
  parseMove: (value) => readMove(value, NOTATION),
  makeMove,
};

function start(layout: TableauLayout, rules: string): Position {
  const piles = { ...columnsOf(layout, Infinity), ...emptyPiles([...CELLS, ...FOUNDATIONS]) };
  return { game: 'freecell', rules, piles };
}

function refusal(position: Position, move: Move): string | undefined {
  return move.kind === 'pile' ? NO_SUCH_MOVE : cardRefusal(position, move, REFUSALS);
}

function play(position: Position, move: Move): Played {
  throwIfRefused(refusal(position, move));
  return moveCards(position, move as CardMove);
}
