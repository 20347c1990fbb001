import { numberedPiles } from '../../games/common/piles.ts';
import { freecell } from '../../games/freecell/game.ts';
import type { Board } from '../best-first/board.ts';
import {
  type Action,
  actionOf,
  type Model,
  NO_ACTION,
  type Searchable,
  UP,
} from '../best-first/model.ts';
import {
  alternates,
  emptyPiles,
  firstEmpty,
  goesUp,
  holdsNothing,
  isSpare,
  packGame,
  playCard,
  spellCard,
} from './common.ts';
import { disorder } from './disorder.ts';

const COLUMNS = 8;
const CELLS = 4;
const PILES = [...numberedPiles('t', COLUMNS), ...numberedPiles('c', CELLS)];

const WEIGHT = {
  action: 16,
  card: 2.5,
  faceDown: 0,
  cover: 0,
  stray: 15,
  overLower: 5,
  strayOverLower: 19,
  overOwnSuit: 0.4,
  overNext: 4.4,
  column: 4,
  lowBase: 4.7,
  cell: 27,
};

export const searchable: Searchable = { game: freecell, modelFor };

function modelFor(): Model {
  return {
    piles: PILES,
    alike: [
      [0, COLUMNS],
      [COLUMNS, PILES.length],
    ],
    cards: 52,
    mindsFaceDown: false,
    actionCost: WEIGHT.action,
    pack: (position, code) => packGame(position, PILES, code),
    actions,
    safeAction,
    play: playCard,
    evaluate: (board) =>
      disorder(board, COLUMNS, 'alternating', WEIGHT) +
      WEIGHT.cell * (CELLS - emptyPiles(board, COLUMNS, PILES.length)),
    stage: (board) => board.cardCount() >> 3,
    spell: (position, _, action) => [spellCard(freecell, PILES, position, action)],
  };
}

function actions(board: Board): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(board, 0, COLUMNS);
  const cell = firstEmpty(board, COLUMNS, PILES.length);
  const longest = (emptyPiles(board, COLUMNS, PILES.length) + 1) << emptyPiles(board, 0, COLUMNS);
  for (let from = 0; from < PILES.length; from++) {
    const size = board.size(from);
    if (size === 0) continue;
    if (goesUp(board, board.top(from))) found.push(actionOf(from, size - 1, UP));
    if (cell >= 0 && from < COLUMNS) found.push(actionOf(from, size - 1, cell));
    for (let index = size - 1; size - index <= longest; index--) {
      const card = board.at(from, index);
      for (let to = 0; to < COLUMNS; to++) {
        if (alternates(card, board.top(to))) found.push(actionOf(from, index, to));
      }
      const isWholeColumn = index === 0 && from < COLUMNS;
      if (gap >= 0 && !isWholeColumn && size - index <= longest / 2) {
        found.push(actionOf(from, index, gap));
      }
      if (index === 0 || !alternates(card, board.at(from, index - 1))) break;
    }
  }
  return found;
}

function safeAction(board: Board): Action {
  for (let pile = 0; pile < PILES.length; pile++) {
    const card = board.top(pile);
    if (goesUp(board, card) && (isSpare(board, card) || holdsNothing(board, card))) {
      return actionOf(pile, board.size(pile) - 1, UP);
    }
  }
  return NO_ACTION;
}
