import type { Card } from '../../cards/card.ts';
import { cardTo, type Move } from '../../rules/game.ts';
import { declareRow, WASTE } from '../../rules/piles.ts';
import { cardsIn, type PileId, type Position } from '../../rules/position.ts';
import { stockTurn } from '../../rules/stock.ts';
import { type Action, NO_ACTION } from '../../search/engine.ts';
import { disorder } from '../../search/model/disorder.ts';
import { actionOf, fromOf, indexOf, type Model, TURN, toOf, UP } from '../../search/model/model.ts';
import { codeOf, KING, type PackedPiles, rankOf, suitOf } from '../../search/model/packed-piles.ts';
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
} from '../../search/model/parts.ts';
import { stockRulesOf } from './listing.ts';
import { Talon } from './model/talon.ts';
import { game } from './rules.ts';

const COLUMNS = 7;
const TALON = COLUMNS;
const PILES = [...declareRow('column', COLUMNS), WASTE];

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

/** An action from `UP` takes a card back, and its index is the suit. */
export function modelFor(start: Position): Model {
  const talon = new Talon(TALON, stockRulesOf(start));
  return {
    piles: PILES,
    alike: [[0, COLUMNS]],
    cards: 52,
    mindsFaceDown: true,
    actionCost: WEIGHT.action,
    pack: (position, code) => talon.pack(packGame(position, PILES, code), position, code),
    actions: (packed) => actions(packed, talon),
    safeAction,
    play: (packed, action) => play(packed, action, talon),
    evaluate: (packed) =>
      disorder(packed, COLUMNS, 'alternating', WEIGHT) +
      WEIGHT.talon * packed.size(TALON) +
      WEIGHT.turn * talon.turnsMade(packed),
    stage: (packed) => faceDownCards(packed, COLUMNS) + packed.size(TALON),
    spell: (position, packed, action) => spell(position, packed, action, talon),
  };
}

/** With limited passes a casual player takes the stock as it comes, and picks no card from further on. */
export function casualModelFor(start: Position): Model {
  const model = modelFor(start);
  if (stockRulesOf(start).passes === 'any') return model;
  const talon = new Talon(TALON, stockRulesOf(start));
  return {
    ...model,
    actions: (packed) =>
      model
        .actions(packed)
        .filter(
          (action) => fromOf(action) !== TALON || talon.turnsTo(packed, indexOf(action)) === 0,
        )
        .concat(talon.mayTurn(packed) ? TURN : []),
    play: (packed, action) => (action === TURN ? talon.turn(packed) : model.play(packed, action)),
  };
}

function actions(packed: PackedPiles, talon: Talon): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(packed, 0, COLUMNS);
  const build = (card: number, from: number, index: number): void => {
    const isWholeColumn = from < COLUMNS && index === 0;
    if (rankOf(card) === KING && gap >= 0 && !isWholeColumn) found.push(actionOf(from, index, gap));
    for (let to = 0; to < COLUMNS; to++) {
      if (alternates(card, packed.top(to))) found.push(actionOf(from, index, to));
    }
  };
  for (let from = 0; from < COLUMNS; from++) {
    const size = packed.size(from);
    const first = firstFaceUp(packed, from);
    if (goesUp(packed, packed.top(from))) found.push(actionOf(from, size - 1, UP));
    for (let index = first; index < size; index++) {
      // Splitting a run only swaps a card for its like, unless that card can then go up.
      const under = packed.at(from, index - 1);
      if (index === first || goesUp(packed, under) || !alternates(packed.at(from, index), under)) {
        build(packed.at(from, index), from, index);
      }
    }
  }
  for (let index = 0; index < packed.size(TALON); index++) {
    if (!talon.reaches(packed, index)) continue;
    const card = packed.at(TALON, index);
    if (goesUp(packed, card)) found.push(actionOf(TALON, index, UP));
    build(card, TALON, index);
  }
  for (let suit = 0; suit < 4; suit++) {
    const card = packed.counter(suit) * 4 + suit;
    if (!isSpare(packed, card)) build(card, UP, suit);
  }
  return found;
}

/** Never from the waste: taking a card there changes which others come up, or costs turns. */
function safeAction(packed: PackedPiles): Action {
  for (let pile = 0; pile < COLUMNS; pile++) {
    const card = packed.top(pile);
    if (goesUp(packed, card) && isSpare(packed, card))
      return actionOf(pile, packed.size(pile) - 1, UP);
  }
  return NO_ACTION;
}

function play(packed: PackedPiles, action: Action, talon: Talon): void {
  const index = indexOf(action);
  if (fromOf(action) === UP) {
    packed.push(toOf(action), packed.counter(index) * 4 + index);
    packed.addTo(index, -1);
  } else if (fromOf(action) === TALON) {
    const card = talon.take(packed, index);
    if (toOf(action) === UP) packed.addTo(suitOf(card), 1);
    else packed.push(toOf(action), card);
  } else {
    playCard(packed, action);
  }
}

function spell(position: Position, packed: PackedPiles, action: Action, talon: Talon): Move[] {
  const to = PILES[toOf(action)];
  if (fromOf(action) === UP) {
    const tops = startedFoundations(position).map((cards) => cards.at(-1) as Card);
    const card = tops.find((top) => suitOf(codeOf(top)) === indexOf(action)) as Card;
    return [cardTo(card, to as PileId)];
  }
  if (fromOf(action) !== TALON) return [spellCard(game, PILES, position, action)];
  const moves: Move[] = [];
  let turned = position;
  for (let turns = talon.turnsTo(packed, indexOf(action)); turns > 0; turns--) {
    const turn = stockTurn(turned, stockRulesOf(turned)) as Move;
    moves.push(turn);
    turned = game.play(turned, turn).position;
  }
  const card = cardsIn(turned, WASTE).at(-1) as Card;
  return [...moves, to === undefined ? moveUp(game, turned, card) : cardTo(card, to)];
}
