import type { Move } from '../../rules/game.ts';
import { declareRow } from '../../rules/piles.ts';
import { cardsIn, type PileId, type Position } from '../../rules/position.ts';
import { DRAW } from '../../rules/stock.ts';
import { type Action, NO_ACTION } from '../../search/engine.ts';
import { disorder } from '../../search/model/disorder.ts';
import { actionOf, fromOf, indexOf, type Model, TURN, toOf, UP } from '../../search/model/model.ts';
import { KING, type PackedPiles, rankOf, suitOf } from '../../search/model/packed-piles.ts';
import {
  emptyPiles,
  firstEmpty,
  goesUp,
  packGame,
  SECOND,
  spellCard,
} from '../../search/model/parts.ts';
import { ferry, gapsBeside } from './ferry.ts';
import { game } from './rules.ts';

const COLUMNS = 10;
const WASTE = COLUMNS;
const STOCK = WASTE + 1;
const PILES = [...declareRow('column', COLUMNS), 'waste', 'stock'];

const WEIGHT = {
  action: 0.69,
  card: 2.4,
  faceDown: 0,
  cover: 0,
  stray: 16,
  overLower: 1.4,
  strayOverLower: 12,
  overOwnSuit: 8.5,
  overNext: 0.9,
  column: 10,
  lowBase: 0.65,
  waste: 12,
  lowInWaste: 0.91,
  overOwnSuitInWaste: 7.6,
  noGap: 16,
};

export function modelFor(): Model {
  return {
    piles: PILES,
    alike: [[0, COLUMNS]],
    cards: 104,
    mindsFaceDown: false,
    actionCost: WEIGHT.action,
    pack: (position, code) => packGame(position, PILES, code),
    actions,
    safeAction,
    play,
    evaluate: (packed) =>
      disorder(packed, COLUMNS, 'in suit', WEIGHT) +
      wasteScore(packed) +
      (firstEmpty(packed, 0, COLUMNS) < 0 ? WEIGHT.noGap : 0),
    stage: (packed) => (packed.size(STOCK) + 3) >> 2,
    spell,
  };
}

/** A run that the gaps could ferry card by card moves in one action. */
function actions(packed: PackedPiles): Action[] {
  const found: Action[] = [];
  const gap = firstEmpty(packed, 0, COLUMNS);
  const longest = 1 << emptyPiles(packed, 0, COLUMNS);
  for (let from = 0; from <= WASTE; from++) {
    const size = packed.size(from);
    if (size === 0) continue;
    const top = packed.top(from);
    if (goesUp(packed, top) || goesUpSecond(packed, top)) found.push(actionOf(from, size - 1, UP));
    for (let index = size - 1; size - index <= longest; index--) {
      const card = packed.at(from, index);
      for (let to = 0; to < COLUMNS; to++) {
        if (packed.top(to) === card + 4) found.push(actionOf(from, index, to));
      }
      const isHead = from === WASTE || index === 0 || packed.at(from, index - 1) !== card + 4;
      const fitsGap = gap >= 0 && size - index <= longest / 2 && (index > 0 || from === WASTE);
      if (fitsGap && (isHead || index === size - 1)) found.push(actionOf(from, index, gap));
      if (isHead) break;
    }
  }
  if (packed.size(STOCK) > 0) found.push(TURN);
  return found;
}

function goesUpSecond(packed: PackedPiles, card: number): boolean {
  return packed.counter(SECOND + suitOf(card)) === rankOf(card) - 1;
}

/** When the lower foundation takes a card, it can hold nothing and its other copy loses nothing. */
function safeAction(packed: PackedPiles): Action {
  for (let pile = 0; pile <= WASTE; pile++) {
    if (goesUpSecond(packed, packed.top(pile))) return actionOf(pile, packed.size(pile) - 1, UP);
  }
  return NO_ACTION;
}

function play(packed: PackedPiles, action: Action): void {
  if (action === TURN) {
    packed.push(WASTE, packed.take(STOCK, packed.size(STOCK) - 1));
  } else if (toOf(action) === UP) {
    const card = packed.take(fromOf(action), indexOf(action));
    packed.addTo(goesUp(packed, card) ? suitOf(card) : SECOND + suitOf(card), 1);
  } else {
    packed.carry(fromOf(action), indexOf(action), toOf(action));
  }
}

/** The waste comes back in reverse, so a low card deep in it holds up its whole suit. */
function wasteScore(packed: PackedPiles): number {
  const size = packed.size(WASTE);
  let score = size * WEIGHT.waste;
  let lowestOfSuits = 0xffff;
  for (let index = 0; index < size; index++) {
    const card = packed.at(WASTE, index);
    const rank = rankOf(card);
    const shift = 4 * suitOf(card);
    score += WEIGHT.lowInWaste * Math.max(0, KING - rank);
    const lowest = (lowestOfSuits >> shift) & 15;
    if (rank > lowest) score += WEIGHT.overOwnSuitInWaste;
    else lowestOfSuits -= (lowest - rank) << shift;
  }
  return score;
}

function spell(position: Position, _: PackedPiles, action: Action): Move[] {
  if (action === TURN) return [DRAW];
  const to = PILES[toOf(action)];
  if (to === undefined) return [spellCard(game, PILES, position, action)];
  const run = cardsIn(position, PILES[fromOf(action)] as PileId).slice(indexOf(action));
  return ferry(run, to, gapsBeside(position, to));
}
