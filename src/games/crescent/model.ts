import { type Card, SUITS } from '../../cards/card.ts';
import { cardTo, type Move } from '../../rules/game.ts';
import { foundationsOf } from '../../rules/piles.ts';
import { cardsIn, type PileId, type Position } from '../../rules/position.ts';
import { type Action, NO_ACTION } from '../../search/engine.ts';
import {
  actionOf,
  type Coder,
  fromOf,
  indexOf,
  type Model,
  TURN,
  toOf,
  UP,
} from '../../search/model/model.ts';
import {
  BLANK,
  codeOf,
  KING,
  type PackedPiles,
  rankOf,
  suitOf,
} from '../../search/model/packed-piles.ts';
import { emptyPiles, packPiles, SECOND, spellCard } from '../../search/model/parts.ts';
import { rulesOf } from './listing.ts';
import { type CrescentPosition, game, PILES, SHUFFLE } from './rules.ts';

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

export function modelFor(start: Position): Model {
  const { wraps } = rulesOf(start);
  return {
    piles: PILES,
    alike: [],
    cards: 96,
    mindsFaceDown: false,
    actionCost: WEIGHT.action,
    pack,
    actions: (packed) => actions(packed, wraps),
    // Any card taken from a pile changes what a shuffle brings to the top.
    safeAction: () => NO_ACTION,
    play,
    evaluate: (packed) => evaluate(packed, wraps),
    stage: (packed) => packed.counter(SHUFFLES),
    spell,
  };
}

function pack(position: Position, code: Coder): PackedPiles {
  const packed = packPiles(position, PILES, code);
  for (const suit of SUITS) {
    const [rising, falling] = foundationsOf(suit).map((pile) => cardsIn(position, pile));
    const counter = suitOf(codeOf(rising?.[0] as Card));
    packed.addTo(counter, rising?.length as number);
    packed.addTo(SECOND + counter, falling?.length as number);
  }
  packed.addTo(SHUFFLES, (position as CrescentPosition).shufflesLeft);
  return packed;
}

/** Cards can cross between a suit's foundations only now, and then any card of it can go up. */
function haveMet(packed: PackedPiles, suit: number): boolean {
  return packed.counter(suit) + packed.counter(SECOND + suit) === KING;
}

/** How many cards must go up before this one can. */
function waitOf(packed: PackedPiles, card: number): number {
  const suit = suitOf(card);
  if (card >= BLANK) return KING / 2;
  if (haveMet(packed, suit)) return 0;
  const rising = rankOf(card) - 1 - packed.counter(suit);
  const falling = KING - packed.counter(SECOND + suit) - rankOf(card);
  return rising < 0 || (falling >= 0 && falling < rising) ? falling : rising;
}

function adjoins(card: number, other: number, wraps: boolean): boolean {
  const distance = Math.abs(card - other);
  const isKnown = card < BLANK && other < BLANK;
  return isKnown && (distance === 4 || (wraps && distance === 48));
}

/** Crossing serves only to let a card go up, so it is part of that action. */
function actions(packed: PackedPiles, wraps: boolean): Action[] {
  const found: Action[] = [];
  for (let from = 0; from < packed.piles; from++) {
    const card = packed.top(from);
    if (card === 0) continue;
    const index = packed.size(from) - 1;
    if (waitOf(packed, card) === 0) {
      // Where both would take it, they lead to the same game.
      const rising = crossings(packed, card, UP);
      const rises = rising === 0 || (rising > 0 && haveMet(packed, suitOf(card)));
      found.push(actionOf(from, index, rises ? UP : FALLING));
    }
    for (let to = 0; to < packed.piles; to++) {
      const under = packed.top(to);
      if (under !== 0 && adjoins(card, under, wraps)) found.push(actionOf(from, index, to));
    }
  }
  const hasEffect = packed.cardCount() > packed.piles - emptyPiles(packed, 0, packed.piles);
  if (packed.counter(SHUFFLES) > 0 && hasEffect) found.push(TURN);
  return found;
}

function play(packed: PackedPiles, action: Action): void {
  if (action === TURN) {
    packed.addTo(SHUFFLES, -1);
    for (let pile = 0; pile < packed.piles; pile++) {
      if (packed.size(pile) > 1) packed.push(pile, packed.take(pile, 0));
    }
  } else if (toOf(action) < UP) {
    packed.carry(fromOf(action), indexOf(action), toOf(action));
  } else {
    const card = packed.take(fromOf(action), indexOf(action));
    const suit = suitOf(card);
    const crossing = crossings(packed, card, toOf(action));
    packed.addTo(suit, toOf(action) === UP ? crossing + 1 : -crossing);
    packed.addTo(SECOND + suit, toOf(action) === UP ? -crossing : crossing + 1);
  }
}

/** How many cards must cross to a foundation before it takes this one. */
function crossings(packed: PackedPiles, card: number, to: number): number {
  const suit = suitOf(card);
  return to === UP
    ? rankOf(card) - 1 - packed.counter(suit)
    : KING - packed.counter(SECOND + suit) - rankOf(card);
}

function evaluate(packed: PackedPiles, wraps: boolean): number {
  const canShuffle = packed.counter(SHUFFLES) > 0;
  let score = 0;
  for (let pile = 0; pile < packed.piles; pile++) {
    const size = packed.size(pile);
    if (size === 0) score += WEIGHT.gap;
    score += size * WEIGHT.card;
    let soonest = KING;
    let runs = 0;
    for (let index = 0; index < size; index++) {
      const card = packed.at(pile, index);
      const wait = waitOf(packed, card);
      const isStray = index === 0 || !adjoins(card, packed.at(pile, index - 1), wraps);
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

function spell(position: Position, packed: PackedPiles, action: Action): Move[] {
  if (action === TURN) return [SHUFFLE];
  if (toOf(action) < UP) return [spellCard(game, PILES, position, action)];
  const card = cardsIn(position, PILES[fromOf(action)] as PileId).at(-1) as Card;
  const [rising, falling] = foundationsOf(card.suit);
  const [to, other] = toOf(action) === UP ? [rising, falling] : [falling, rising];
  const count = crossings(packed, codeOf(card), toOf(action));
  const crossing = [...cardsIn(position, other)].reverse().slice(0, count);
  return [...crossing, card].map((each) => cardTo(each, to));
}
