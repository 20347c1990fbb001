import { numberedPiles } from '../../games/common/piles.ts';
import { yukon } from '../../games/yukon/game.ts';
import { type Board, KING, rankOf } from '../best-first/board.ts';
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
  faceDownCards,
  firstEmpty,
  firstFaceUp,
  goesUp,
  holdsNothing,
  packGame,
  playCard,
  spellCard,
} from './common.ts';
import { disorder } from './disorder.ts';

const COLUMNS = 7;
const PILES = numberedPiles('t', COLUMNS);

const WEIGHT = {
  action: 10,
  card: 8,
  faceDown: 4,
  cover: 0.2,
  stray: 24,
  overLower: 0.6,
  strayOverLower: 1.3,
  overOwnSuit: 1.2,
  overNext: 0.8,
  column: 0.5,
  lowBase: 0.4,
};

export const searchable: Searchable = { game: yukon, modelFor };

function modelFor(): Model {
  return {
    piles: PILES,
    alike: [[0, COLUMNS]],
    cards: 52,
    mindsFaceDown: true,
    actionCost: WEIGHT.action,
    pack: (position, code) => packGame(position, PILES, code),
    actions,
    safeAction,
    play: playCard,
    evaluate: (board) => disorder(board, COLUMNS, 'alternating', WEIGHT),
    stage: (board) => faceDownCards(board, COLUMNS) + (board.cardCount() >> 2),
    spell: (position, _, action) => [spellCard(yukon, PILES, position, action)],
  };
}

function actions(board: Board): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(board, 0, COLUMNS);
  for (let from = 0; from < COLUMNS; from++) {
    const size = board.size(from);
    if (goesUp(board, board.top(from))) found.push(actionOf(from, size - 1, UP));
    for (let index = firstFaceUp(board, from); index < size; index++) {
      const card = board.at(from, index);
      if (rankOf(card) === KING && gap >= 0 && index > 0) found.push(actionOf(from, index, gap));
      for (let to = 0; to < COLUMNS; to++) {
        if (to !== from && alternates(card, board.top(to))) found.push(actionOf(from, index, to));
      }
    }
  }
  return found;
}

/** Stricter than in Klondike, since even an Ace may need a 2 to carry its load away. */
function safeAction(board: Board): Action {
  for (let pile = 0; pile < COLUMNS; pile++) {
    const card = board.top(pile);
    if (goesUp(board, card) && holdsNothing(board, card)) {
      return actionOf(pile, board.size(pile) - 1, UP);
    }
  }
  return NO_ACTION;
}
