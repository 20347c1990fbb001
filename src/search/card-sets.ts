// A set of cards is two words, A and B. Each word has two 16-bit lanes, a black suit in the low
// one and a red suit in the high one, and a card's bit within its lane is its height: 0 for the
// base rank, 12 for the last. The same bit of A and B is thus a pair of twins, and one word on its
// own stands for a set of kinds: the cards that are alike for building.

import type { Card, Rank, Suit } from '../cards/card.ts';
import { DECK } from '../cards/card.ts';

/** A card's bit number: 0 to 31 in word A, 32 to 63 in word B. */
export type Code = number;

export const NO_CARD = -1;
export const LANE_WIDTH = 16;
export const WORD_B: Code = 32;
export const SUIT_OF_LANE: readonly Suit[] = ['C', 'D', 'S', 'H'];

export const EVERY_CARD = 0x1fff_1fff;
export const BASE_RANK = 0x0001_0001;
/** The three lowest ranks, and the seven. */
export const LOWEST_3 = 0x0007_0007;
export const LOWEST_7 = 0x007f_007f;
/** The last rank, where the base is the Ace. */
export const KINGS = 0x1000_1000;

export const laneOf = (card: Code): number => card >> 4;
export const heightIn = (card: Code): number => card & (LANE_WIDTH - 1);

export function codeOf({ rank, suit }: Card, baseRank: Rank = 1): Code {
  // Comparing is faster than looking the suit up.
  const lane = suit === 'C' ? 0 : suit === 'D' ? 1 : suit === 'S' ? 2 : 3;
  return lane * LANE_WIDTH + rank - baseRank + (rank < baseRank ? 13 : 0);
}

export function codesOf(cards: readonly Card[], baseRank: Rank = 1): Code[] {
  const codes: Code[] = [];
  for (const card of cards) codes.push(codeOf(card, baseRank));
  return codes;
}

const CARD_BY_CODE: Card[] = [];
for (const card of DECK) CARD_BY_CODE[codeOf(card)] = card;

export function cardWith(code: Code, baseRank: Rank = 1): Card {
  return CARD_BY_CODE[laneOf(code) * LANE_WIDTH + ((heightIn(code) + baseRank - 1) % 13)] as Card;
}

/** As its words A and B. */
export function setOf(cards: readonly Code[]): [a: number, b: number] {
  let a = 0;
  let b = 0;
  for (const card of cards) {
    a |= bitA(card);
    b |= bitB(card);
  }
  return [a, b];
}

/** The card's bit if it belongs to word A, else 0. `code >> 5` is its word: less 1, a full mask. */
export function bitA(code: Code): number {
  return (1 << code) & ((code >> 5) - 1);
}

/** The card's bit if it belongs to word B, else 0. Shifts count modulo 32. */
export function bitB(code: Code): number {
  return (1 << code) & -(code >> 5);
}

/** The last card of a set that is not empty. */
export function lastCard(a: number, b: number): Code {
  return b !== 0 ? 63 - Math.clz32(b) : 31 - Math.clz32(a);
}

/** Swaps the lanes, and so the colours. */
export function otherColour(word: number): number {
  return (word << LANE_WIDTH) | (word >>> LANE_WIDTH);
}

/** The kinds that these are built on. `wrap` is BASE_RANK if the last rank goes on it, else 0. */
export function holdersOf(word: number, wrap: number): number {
  return otherColour(((word << 1) & EVERY_CARD) | ((word >> 12) & wrap));
}

/** The kinds that are built on these: the reverse of `holdersOf`. */
export function heldBy(word: number, wrap: number): number {
  return otherColour(((word >> 1) & EVERY_CARD) | ((word & wrap) << 12));
}

/** The kinds among `possible` that can form a chain down to one of `ends`. */
export function chainsTo(ends: number, possible: number, wrap = 0): number {
  let links = ends & possible;
  for (let more = links; more !== 0; links |= more)
    more = holdersOf(more, wrap) & possible & ~links;
  return links;
}

/** The lowest card of each lane that is not in the word: adding 1 carries up to the first 0. */
export function firstMissing(word: number): number {
  return (word + BASE_RANK) & ~word & EVERY_CARD;
}

/**
 * The heights of one word at which no win needs a card in the columns: whatever it could hold is home,
 * or can go there instead, and so can whatever that could hold.
 */
export function spareHeights(home: number, twinsHome: number): number {
  const others = otherColour(home & twinsHome);
  return ((others << 2) | (BASE_RANK * 0b11)) & ((twinsHome << 3) | (BASE_RANK * 0b111));
}

/** A foundation is an unbroken row of bits, so only its top has none above it. */
export function foundationTops(home: number): number {
  return home & ~(home >> 1);
}

/** The word's cards and all below them in their lanes, for a word of at most one card. */
export function upTo(word: number, card: Code): number {
  // Taking the lane's lowest bit from the bit above the card leaves ones from there to the card.
  return word === 0 ? 0 : (word << 1) - (1 << (card & LANE_WIDTH));
}

/** The size of a set: bits are summed in pairs, then fours, then bytes, then by one product. */
export function countBits(a: number, b: number): number {
  const pairsA = a - ((a >> 1) & 0x5555_5555);
  const pairsB = b - ((b >> 1) & 0x5555_5555);
  const fours =
    (pairsA & 0x3333_3333) +
    ((pairsA >> 2) & 0x3333_3333) +
    (pairsB & 0x3333_3333) +
    ((pairsB >> 2) & 0x3333_3333);
  return Math.imul((fours & 0x0f0f_0f0f) + ((fours >> 4) & 0x0f0f_0f0f), 0x0101_0101) >> 24;
}

// The next two functions count in unary. Of a pair of twins, `a | b` marks the kinds with at least
// one card and `a & b` those with two. When suits do not matter a kind has four cards, and the two
// lanes' counts are merged into "at least one" up to "four", the same in both lanes.

/** The kinds of which the set (a, b) has more cards than the set (c, d). */
export function surplusKinds(a: number, b: number, c: number, d: number, anySuit: boolean): number {
  const one = a | b;
  const two = a & b;
  const rivalOne = c | d;
  const rivalTwo = c & d;
  if (!anySuit) return (one & ~rivalOne) | (two & ~rivalTwo);
  return (
    (inEither(one) & ~inEither(rivalOne)) |
    (atLeastTwo(one, two) & ~atLeastTwo(rivalOne, rivalTwo)) |
    (atLeastThree(one, two) & ~atLeastThree(rivalOne, rivalTwo)) |
    (inBoth(two) & ~inBoth(rivalTwo))
  );
}

/** By how many cards the set (a, b) exceeds the set (c, d), summed over the kinds where it does. */
export function surplusCards(a: number, b: number, c: number, d: number, anySuit: boolean): number {
  const one = a | b;
  const two = a & b;
  const rivalOne = c | d;
  const rivalTwo = c & d;
  if (!anySuit) return countBits(one & ~rivalOne, two & ~rivalTwo);
  // Both lanes hold the same, so each is given another of the four counts.
  const low = layers(inEither(one), atLeastTwo(one, two));
  const high = layers(atLeastThree(one, two), inBoth(two));
  return countBits(
    low & ~layers(inEither(rivalOne), atLeastTwo(rivalOne, rivalTwo)),
    high & ~layers(atLeastThree(rivalOne, rivalTwo), inBoth(rivalTwo)),
  );
}

/** One word of the low lanes of two. */
export function layers(first: number, second: number): number {
  return (first & 0xffff) | (second << LANE_WIDTH);
}

/** The heights that either lane has, in both lanes. */
export function inEither(word: number): number {
  return word | otherColour(word);
}

/** The heights that both lanes have. */
export function inBoth(word: number): number {
  return word & otherColour(word);
}

export function atLeastTwo(one: number, two: number): number {
  return inBoth(one) | inEither(two);
}

export function atLeastThree(one: number, two: number): number {
  return inEither(two & otherColour(one));
}

/** Appends one move for each card of a set, its code plus `target`, and returns the new count. */
export function append(
  moves: Int32Array,
  start: number,
  cardsA: number,
  cardsB: number,
  target: number,
): number {
  let count = start;
  // `x & -x` is the lowest bit of x, and `x & (x - 1)` is the rest.
  for (let a = cardsA; a !== 0; a &= a - 1) moves[count++] = target + 31 - Math.clz32(a & -a);
  for (let b = cardsB; b !== 0; b &= b - 1) moves[count++] = target + 63 - Math.clz32(b & -b);
  return count;
}
