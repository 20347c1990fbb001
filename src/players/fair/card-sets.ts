// A set of cards is two words: one for clubs and diamonds, and one for spades and hearts. In each,
// bit 0 is the black card of the base rank, bit 12 the black card that goes up last, and bits 13 to
// 25 the red cards likewise. A bit thus stands for a kind, a rank and a colour, and OR-ing the two
// words gives the kinds in a set.
import { type Card, isRed, type Rank } from '../../cards/card.ts';

/** A card's bit, plus SECOND_WORD if it belongs to that word. */
export type Code = number;

export const SECOND_WORD = 32;
/** Every code is below this. */
export const CODES = 2 * SECOND_WORD;
export const ALL_KINDS = 2 ** 26 - 1;
export const BASE_KINDS = 1 | (1 << 13);
const LAST_KINDS = BASE_KINDS << 12;
const ONE_COLOUR = 2 ** 13 - 1;

export function codeOf({ rank, suit }: Card, baseRank: Rank): Code {
  const word = suit === 'S' || suit === 'H' ? SECOND_WORD : 0;
  return word + (isRed(suit) ? 13 : 0) + ((rank - baseRank + 13) % 13);
}

/** The card as a member of the first word, or 0. */
export function firstBit(card: Code): number {
  return card < SECOND_WORD ? 1 << card : 0;
}

export function secondBit(card: Code): number {
  return card < SECOND_WORD ? 0 : 1 << (card - SECOND_WORD);
}

export function otherColour(kinds: number): number {
  return (kinds >> 13) | ((kinds & ONE_COLOUR) << 13);
}

/** The kinds of the other colour one rank down. The base rank wraps round to the last. */
export function kindsBelow(kinds: number): number {
  return otherColour(((kinds & ~BASE_KINDS) >> 1) | ((kinds & BASE_KINDS) << 12));
}

/** The kinds that these are built on. */
export function kindsAbove(kinds: number): number {
  return otherColour(((kinds & ~LAST_KINDS) << 1) | ((kinds & LAST_KINDS) >> 12));
}

/** The cards of a word that go up next, given those that are up. */
export function nextUp(up: number): number {
  return ((up << 1) | BASE_KINDS) & ~up & ALL_KINDS;
}

/** The cards of a word that lie on top of their foundations. */
export function lastUp(up: number): number {
  return up & ~((up & ~BASE_KINDS) >> 1);
}

/** The kinds of which the set `a` holds more cards than the set `b`, each given as two words. */
export function kindsWithMore(a1: number, a2: number, b1: number, b2: number): number {
  return ((a1 | a2) & ~(b1 | b2)) | (a1 & a2 & ~(b1 & b2));
}

/** The same by rank alone. Both colours of such a rank are in the answer. */
export function ranksWithMore(a1: number, a2: number, b1: number, b2: number): number {
  const aOne = a1 | a2;
  const aTwo = a1 & a2;
  const bOne = b1 | b2;
  const bTwo = b1 & b2;
  // Each term is "`a` has at least n of the rank and `b` has not", as seen from one colour.
  const more =
    (aOne & ~(bOne | otherColour(bOne))) |
    ((aTwo | (aOne & otherColour(aOne))) &
      ~(bTwo | otherColour(bTwo) | (bOne & otherColour(bOne)))) |
    (aTwo & otherColour(aOne) & ~((bTwo & otherColour(bOne)) | (bOne & otherColour(bTwo)))) |
    (aTwo & otherColour(aTwo) & ~(bTwo & otherColour(bTwo)));
  return more | otherColour(more);
}

export function countBits(word: number): number {
  // Sums neighbouring bits, then pairs, then nibbles; the product adds the bytes in the top one.
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The place of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
