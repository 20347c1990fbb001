// Reads foundations, which may be written as their top cards, as lists, or as one list of all their cards.

import {
  type Card,
  findCard,
  makeCard,
  RANKS,
  type Rank,
  type Suit,
  shiftRank,
} from '../../cards/card.ts';
import { fault, mustBe } from '../../input/error.ts';
import { fold } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { declarationOf } from '../../rules/piles.ts';
import type { PileId, Position } from '../../rules/position.ts';
import * as dealWords from '../../text/compiled/deals.ts';
import * as words from '../../text/compiled/written.ts';
import { cardOf, foundationsIn } from './arrangement.ts';
import { listIn, readCards } from './cards.ts';

/** One foundation as it was written. */
export interface WrittenFoundation {
  readonly cards: readonly Card[];
  /** Its one card stands for all that must lie beneath it too. */
  readonly isTop: boolean;
}

const FIELD = '"foundations"';
const RANK_NAMES: Readonly<Record<string, Rank>> = { ace: 1, jack: 11, queen: 12, king: 13 };

export function readFoundations(game: Game, value: unknown): WrittenFoundation[] {
  const written = listIn(value, FIELD).map((entry, index) => {
    const cards = readCards(entry, dealWords.pileOf({ number: index + 1, place: FIELD }));
    if (cards.includes(null)) throw fault(words.unknownOnFoundation);
    return { cards: cards as Card[], isTop: !Array.isArray(entry) && cards.length === 1 };
  });
  const bySuit = new Map<Suit, Card[]>();
  for (const card of written.flatMap(({ cards }) => cards))
    bySuit.set(card.suit, [...(bySuit.get(card.suit) ?? []), card]);
  const isOneList =
    game.cards === 52 &&
    written.every(({ isTop }) => isTop) &&
    [...bySuit.values()].some(({ length }) => length > 1);
  return isOneList ? [...bySuit.values()].map((cards) => ({ cards, isTop: false })) : written;
}

/** A rank, or any card of it. Without one, the bottom card of a foundation that is listed whole. */
export function readBase(value: unknown, foundations: readonly WrittenFoundation[]): Rank {
  if (value == null) {
    const rank = foundations.find(({ cards, isTop }) => !isTop && cards[0])?.cards[0]?.rank;
    if (rank) return rank;
    throw fault(words.noBase);
  }
  const name = typeof value === 'object' ? '' : fold(String(value));
  const rank =
    RANKS.find((each) => `${each}` === name) ??
    (Object.hasOwn(RANK_NAMES, name) ? RANK_NAMES[name] : undefined) ??
    (findCard(name) ?? findCard(`${name}C`))?.rank;
  if (rank) return rank;
  throw mustBe('"base"', words.aRank, value);
}

/** The rank that a foundation holds at an index. `counters` are a position's fields but for its piles. */
export function rankAt(game: Game, counters: object, pile: PileId, index: number): Rank {
  const [first, step] = game.foundationOrder?.(counters as Position, pile) ?? [1, 1];
  return shiftRank(first, step * index);
}

/** A foundation's cards up to a top card. */
export function builtUpTo(game: Game, counters: object, pile: PileId, top: Card): Card[] {
  const ranks = RANKS.map((_, index) => rankAt(game, counters, pile, index));
  const beneath = ranks.slice(0, ranks.indexOf(top.rank));
  return [...beneath.map((rank) => cardOf(makeCard({ rank, suit: top.suit }))), top];
}

/** Each goes to the first free pile of its suit, or to its own place if all are listed in order. */
export function placeFoundations(
  game: Game,
  counters: object,
  written: readonly WrittenFoundation[],
): Map<PileId, readonly Card[]> {
  const piles = foundationsIn(game);
  const placed = new Map<PileId, readonly Card[]>();
  const isInOrder =
    written.length === piles.length &&
    piles.every((pile, at) => written[at]?.cards.every(({ suit }) => suit === suitOf(pile)));
  for (const [at, { cards, isTop }] of written.entries()) {
    const [first] = cards;
    if (!first) continue;
    const free = piles.filter((pile) => suitOf(pile) === first.suit && !placed.has(pile));
    const fitting = free.filter((pile) => isTop || rankAt(game, counters, pile, 0) === first.rank);
    const own = fitting.find((pile) => isInOrder && pile === piles[at]);
    const pile = own ?? fitting[0] ?? free[0];
    if (!pile) throw fault(words.spareFoundation(first));
    placed.set(pile, isTop ? builtUpTo(game, counters, pile, first) : cards);
  }
  return placed;
}

function suitOf(pile: PileId): Suit | undefined {
  return declarationOf(pile).suit;
}
