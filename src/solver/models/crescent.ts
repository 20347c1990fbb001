import { type Card, SUITS } from '../../cards/card.ts';
import { cardTo } from '../../games/common/building.ts';
import { foundationsOf } from '../../games/common/two-decks.ts';
import { crescent } from '../../games/crescent/game.ts';
import { type CrescentPosition, PILES } from '../../games/crescent/position.ts';
import { rulesOf } from '../../games/crescent/rule-sets.ts';
import { SHUFFLE } from '../../games/crescent/shuffle.ts';
import type { Move } from '../../games/game.ts';
import { cardsIn, type PileId, type Position } from '../../games/position.ts';
import { BLANK, type Board, codeOf, KING, rankOf, suitOf } from '../best-first/board.ts';
import {
  type Action,
  actionOf,
  type Coder,
  fromOf,
  indexOf,
  type Model,
  NO_ACTION,
  type Searchable,
  TURN,
  toOf,
  UP,
} from '../best-first/model.ts';
import { emptyPiles, packPiles, SECOND, spellCard } from './common.ts';

/** To the foundation that falls from the King, as `UP` is to the one that rises from the Ace. */
const FALLING = UP + 1;
/** The counter of the shuffles left. */
const SHUFFLES = 8;

const WEIGHT = {
  action: 1.3,
  card: 52,
  stray: 2.2,
  crowding: 0.64,
  gap: 13,
  overSooner: 4.7,
  strayOverSooner: 3.7,
  overNext: 0.56,
  topWait: 1,
  bottomWait: 0.24,
};

export const searchable: Searchable = { game: crescent, modelFor };

function modelFor(start: Position): Model {
  const { wraps } = rulesOf(start);
  return {
    piles: PILES,
    alike: [],
    cards: 96,
    mindsFaceDown: false,
    actionCost: WEIGHT.action,
    pack,
    actions: (board) => actions(board, wraps),
    // Any card taken from a pile changes what a shuffle brings to the top.
    safeAction: () => NO_ACTION,
    play,
    evaluate: (board) => evaluate(board, wraps),
    stage: (board) => board.counter(SHUFFLES),
    spell,
  };
}

function pack(position: Position, code: Coder): Board {
  const board = packPiles(position, PILES, code);
  for (const suit of SUITS) {
    const [rising, falling] = foundationsOf(suit).map((pile) => cardsIn(position, pile));
    const counter = suitOf(codeOf(rising?.[0] as Card));
    board.addTo(counter, rising?.length as number);
    board.addTo(SECOND + counter, falling?.length as number);
  }
  board.addTo(SHUFFLES, (position as CrescentPosition).shufflesLeft);
  return board;
}

/** Cards can cross between a suit's foundations only now, and then any card of it can go up. */
function haveMet(board: Board, suit: number): boolean {
  return board.counter(suit) + board.counter(SECOND + suit) === KING;
}

/** How many cards must go up before this one can. */
function waitOf(board: Board, card: number): number {
  const suit = suitOf(card);
  if (card >= BLANK) return KING / 2;
  if (haveMet(board, suit)) return 0;
  const rising = rankOf(card) - 1 - board.counter(suit);
  const falling = KING - board.counter(SECOND + suit) - rankOf(card);
  return rising < 0 || (falling >= 0 && falling < rising) ? falling : rising;
}

function adjoins(card: number, other: number, wraps: boolean): boolean {
  const distance = Math.abs(card - other);
  const isKnown = card < BLANK && other < BLANK;
  return isKnown && (distance === 4 || (wraps && distance === 48));
}

/** Crossing serves only to let a card go up, so it is part of that action. */
function actions(board: Board, wraps: boolean): Action[] {
  const found: Action[] = [];
  for (let from = 0; from < board.piles; from++) {
    const card = board.top(from);
    if (card === 0) continue;
    const index = board.size(from) - 1;
    if (waitOf(board, card) === 0) {
      // Where both would take it, they lead to the same game.
      const rising = crossings(board, card, UP);
      const rises = rising === 0 || (rising > 0 && haveMet(board, suitOf(card)));
      found.push(actionOf(from, index, rises ? UP : FALLING));
    }
    for (let to = 0; to < board.piles; to++) {
      const under = board.top(to);
      if (under !== 0 && adjoins(card, under, wraps)) found.push(actionOf(from, index, to));
    }
  }
  const hasEffect = board.cardCount() > board.piles - emptyPiles(board, 0, board.piles);
  if (board.counter(SHUFFLES) > 0 && hasEffect) found.push(TURN);
  return found;
}

function play(board: Board, action: Action): void {
  if (action === TURN) {
    board.addTo(SHUFFLES, -1);
    for (let pile = 0; pile < board.piles; pile++) {
      if (board.size(pile) > 1) board.push(pile, board.take(pile, 0));
    }
  } else if (toOf(action) < UP) {
    board.carry(fromOf(action), indexOf(action), toOf(action));
  } else {
    const card = board.take(fromOf(action), indexOf(action));
    const suit = suitOf(card);
    const crossing = crossings(board, card, toOf(action));
    board.addTo(suit, toOf(action) === UP ? crossing + 1 : -crossing);
    board.addTo(SECOND + suit, toOf(action) === UP ? -crossing : crossing + 1);
  }
}

/** How many cards must cross to a foundation before it takes this one. */
function crossings(board: Board, card: number, to: number): number {
  const suit = suitOf(card);
  return to === UP
    ? rankOf(card) - 1 - board.counter(suit)
    : KING - board.counter(SECOND + suit) - rankOf(card);
}

function evaluate(board: Board, wraps: boolean): number {
  const canShuffle = board.counter(SHUFFLES) > 0;
  let score = 0;
  for (let pile = 0; pile < board.piles; pile++) {
    const size = board.size(pile);
    if (size === 0) score += WEIGHT.gap;
    score += size * WEIGHT.card;
    let soonest = KING;
    let runs = 0;
    for (let index = 0; index < size; index++) {
      const card = board.at(pile, index);
      const wait = waitOf(board, card);
      const isStray = index === 0 || !adjoins(card, board.at(pile, index - 1), wraps);
      if (isStray) runs++;
      if (wait <= soonest) soonest = wait;
      else score += isStray ? WEIGHT.overSooner + WEIGHT.strayOverSooner : WEIGHT.overSooner;
      if (wait === 0) score += WEIGHT.overNext * (size - 1 - index);
      if (index === size - 1) score += WEIGHT.topWait * wait;
      if (index === 0 && canShuffle) score += WEIGHT.bottomWait * wait;
    }
    score += runs * (WEIGHT.stray + runs * WEIGHT.crowding);
  }
  return score;
}

function spell(position: Position, board: Board, action: Action): Move[] {
  if (action === TURN) return [SHUFFLE];
  if (toOf(action) < UP) return [spellCard(crescent, PILES, position, action)];
  const card = cardsIn(position, PILES[fromOf(action)] as PileId).at(-1) as Card;
  const [rising, falling] = foundationsOf(card.suit);
  const [to, other] = toOf(action) === UP ? [rising, falling] : [falling, rising];
  const count = crossings(board, codeOf(card), toOf(action));
  const crossing = [...cardsIn(position, other)].reverse().slice(0, count);
  return [...crossing, card].map((each) => cardTo(each, to));
}
