import type { Card } from '../../cards/card.ts';
import { cardTo } from '../../games/common/building.ts';
import { numberedPiles } from '../../games/common/piles.ts';
import { stockTurn } from '../../games/common/stock.ts';
import type { Move } from '../../games/game.ts';
import { klondike } from '../../games/klondike/game.ts';
import { cardsPerDraw } from '../../games/klondike/rule-sets.ts';
import { cardsIn, type PileId, type Position } from '../../games/position.ts';
import { type Board, codeOf, KING, rankOf, suitOf } from '../best-first/board.ts';
import {
  type Action,
  actionOf,
  fromOf,
  indexOf,
  type Model,
  NO_ACTION,
  type Searchable,
  toOf,
  UP,
} from '../best-first/model.ts';
import {
  alternates,
  faceDownCards,
  firstEmpty,
  firstFaceUp,
  goesUp,
  isSpare,
  moveUp,
  packGame,
  playCard,
  spellCard,
  startedFoundations,
} from './common.ts';
import { disorder } from './disorder.ts';
import { Talon } from './talon.ts';

const COLUMNS = 7;
const TALON = COLUMNS;
const PILES = [...numberedPiles('t', COLUMNS), 'waste'];

const WEIGHT = {
  action: 2.4,
  card: 15,
  faceDown: 16,
  cover: 0.68,
  stray: 0,
  overLower: 6.8,
  strayOverLower: 1.3,
  overOwnSuit: 2,
  overNext: 0.34,
  column: 0.73,
  lowBase: 2.6,
  talon: 9.8,
  turn: 2.7,
};

export const searchable: Searchable = { game: klondike, modelFor };

/** An action from `UP` takes a card back, and its index is the suit. */
function modelFor(start: Position): Model {
  const talon = new Talon(TALON, cardsPerDraw(start));
  return {
    piles: PILES,
    alike: [[0, COLUMNS]],
    cards: 52,
    mindsFaceDown: true,
    actionCost: WEIGHT.action,
    pack: (position, code) => talon.pack(packGame(position, PILES, code), position, code),
    actions: (board) => actions(board, talon),
    safeAction,
    play: (board, action) => play(board, action, talon),
    evaluate: (board) =>
      disorder(board, COLUMNS, 'alternating', WEIGHT) +
      WEIGHT.talon * board.size(TALON) +
      WEIGHT.turn * talon.turnsMade(board),
    stage: (board) => faceDownCards(board, COLUMNS) + board.size(TALON),
    spell: (position, board, action) => spell(position, board, action, talon),
  };
}

function actions(board: Board, talon: Talon): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(board, 0, COLUMNS);
  const build = (card: number, from: number, index: number): void => {
    const isWholeColumn = from < COLUMNS && index === 0;
    if (rankOf(card) === KING && gap >= 0 && !isWholeColumn) found.push(actionOf(from, index, gap));
    for (let to = 0; to < COLUMNS; to++) {
      if (alternates(card, board.top(to))) found.push(actionOf(from, index, to));
    }
  };
  for (let from = 0; from < COLUMNS; from++) {
    const size = board.size(from);
    const first = firstFaceUp(board, from);
    if (goesUp(board, board.top(from))) found.push(actionOf(from, size - 1, UP));
    for (let index = first; index < size; index++) {
      // Splitting a run only swaps a card for its like, unless that card can then go up.
      if (index === first || goesUp(board, board.at(from, index - 1))) {
        build(board.at(from, index), from, index);
      }
    }
  }
  for (let index = 0; index < board.size(TALON); index++) {
    if (!talon.reaches(board, index)) continue;
    const card = board.at(TALON, index);
    if (goesUp(board, card)) found.push(actionOf(TALON, index, UP));
    build(card, TALON, index);
  }
  for (let suit = 0; suit < 4; suit++) {
    const card = board.counter(suit) * 4 + suit;
    if (!isSpare(board, card)) build(card, UP, suit);
  }
  return found;
}

/** Never from the waste: taking a card there changes which others come up, or costs turns. */
function safeAction(board: Board): Action {
  for (let pile = 0; pile < COLUMNS; pile++) {
    const card = board.top(pile);
    if (goesUp(board, card) && isSpare(board, card))
      return actionOf(pile, board.size(pile) - 1, UP);
  }
  return NO_ACTION;
}

function play(board: Board, action: Action, talon: Talon): void {
  const index = indexOf(action);
  if (fromOf(action) === UP) {
    board.push(toOf(action), board.counter(index) * 4 + index);
    board.addTo(index, -1);
  } else if (fromOf(action) === TALON) {
    const card = talon.take(board, index);
    if (toOf(action) === UP) board.addTo(suitOf(card), 1);
    else board.push(toOf(action), card);
  } else {
    playCard(board, action);
  }
}

function spell(position: Position, board: Board, action: Action, talon: Talon): Move[] {
  const to = PILES[toOf(action)];
  if (fromOf(action) === UP) {
    const tops = startedFoundations(position).map((cards) => cards.at(-1) as Card);
    const card = tops.find((top) => suitOf(codeOf(top)) === indexOf(action)) as Card;
    return [cardTo(card, to as PileId)];
  }
  if (fromOf(action) !== TALON) return [spellCard(klondike, PILES, position, action)];
  const moves: Move[] = [];
  let turned = position;
  for (let turns = talon.turnsTo(board, indexOf(action)); turns > 0; turns--) {
    const turn = stockTurn(turned) as Move;
    moves.push(turn);
    turned = klondike.play(turned, turn).position;
  }
  const card = cardsIn(turned, 'waste').at(-1) as Card;
  return [...moves, to === undefined ? moveUp(klondike, turned, card) : cardTo(card, to)];
}
