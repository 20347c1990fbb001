import { type Action, NO_ACTION } from '../../search/engine.ts';
import { disorder } from '../../search/model/disorder.ts';
import { actionOf, type Model, UP } from '../../search/model/model.ts';
import type { PackedPiles } from '../../search/model/packed-piles.ts';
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
} from '../../search/model/parts.ts';
import { game, SOURCES } from './rules.ts';

const COLUMNS = 8;
const CELLS = 4;
const PILES = SOURCES;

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

export function modelFor(): Model {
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
    evaluate: (packed) =>
      disorder(packed, COLUMNS, 'alternating', WEIGHT) +
      WEIGHT.cell * (CELLS - emptyPiles(packed, COLUMNS, PILES.length)),
    stage: (packed) => packed.cardCount() >> 3,
    spell: (position, _, action) => [spellCard(game, PILES, position, action)],
  };
}

function actions(packed: PackedPiles): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(packed, 0, COLUMNS);
  const cell = firstEmpty(packed, COLUMNS, PILES.length);
  const longest = (emptyPiles(packed, COLUMNS, PILES.length) + 1) << emptyPiles(packed, 0, COLUMNS);
  for (let from = 0; from < PILES.length; from++) {
    const size = packed.size(from);
    if (size === 0) continue;
    if (goesUp(packed, packed.top(from))) found.push(actionOf(from, size - 1, UP));
    if (cell >= 0 && from < COLUMNS) found.push(actionOf(from, size - 1, cell));
    for (let index = size - 1; size - index <= longest; index--) {
      const card = packed.at(from, index);
      for (let to = 0; to < COLUMNS; to++) {
        if (alternates(card, packed.top(to))) found.push(actionOf(from, index, to));
      }
      const isWholeColumn = index === 0 && from < COLUMNS;
      if (gap >= 0 && !isWholeColumn && size - index <= longest / 2) {
        found.push(actionOf(from, index, gap));
      }
      if (index === 0 || !alternates(card, packed.at(from, index - 1))) break;
    }
  }
  return found;
}

function safeAction(packed: PackedPiles): Action {
  for (let pile = 0; pile < PILES.length; pile++) {
    const card = packed.top(pile);
    if (goesUp(packed, card) && (isSpare(packed, card) || holdsNothing(packed, card))) {
      return actionOf(pile, packed.size(pile) - 1, UP);
    }
  }
  return NO_ACTION;
}
