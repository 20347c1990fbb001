import { declareRow } from '../../rules/piles.ts';
import { type Action, NO_ACTION } from '../../search/engine.ts';
import { disorder } from '../../search/model/disorder.ts';
import { actionOf, type Model, UP } from '../../search/model/model.ts';
import { KING, type PackedPiles, rankOf } from '../../search/model/packed-piles.ts';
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
} from '../../search/model/parts.ts';
import { game } from './rules.ts';

const COLUMNS = 7;
const PILES = declareRow('column', COLUMNS);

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

export function modelFor(): Model {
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
    evaluate: (packed) => disorder(packed, COLUMNS, 'alternating', WEIGHT),
    stage: (packed) => faceDownCards(packed, COLUMNS) + (packed.cardCount() >> 2),
    spell: (position, _, action) => [spellCard(game, PILES, position, action)],
  };
}

function actions(packed: PackedPiles): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(packed, 0, COLUMNS);
  for (let from = 0; from < COLUMNS; from++) {
    const size = packed.size(from);
    if (goesUp(packed, packed.top(from))) found.push(actionOf(from, size - 1, UP));
    for (let index = firstFaceUp(packed, from); index < size; index++) {
      const card = packed.at(from, index);
      if (rankOf(card) === KING && gap >= 0 && index > 0) found.push(actionOf(from, index, gap));
      for (let to = 0; to < COLUMNS; to++) {
        if (to !== from && alternates(card, packed.top(to))) found.push(actionOf(from, index, to));
      }
    }
  }
  return found;
}

/** Stricter than in Klondike, since even an Ace may need a 2 to carry its load away. */
function safeAction(packed: PackedPiles): Action {
  for (let pile = 0; pile < COLUMNS; pile++) {
    const card = packed.top(pile);
    if (goesUp(packed, card) && holdsNothing(packed, card)) {
      return actionOf(pile, packed.size(pile) - 1, UP);
    }
  }
  return NO_ACTION;
}
