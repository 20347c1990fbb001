import { shuffle } from '../../cards/shuffle.ts';
import { PACKED_DEALS } from './deals.ts';
import { unpackDeals } from './packing.ts';

export type Level = 'easy' | 'normal' | 'hard';

export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

/** The Canfield deals of a level, in rising order. Each can be won by ordinary play. */
export function gradedDeals(rules: string, level: Level): readonly number[] {
  const packed = PACKED_DEALS[rules]?.[level];
  if (packed === undefined) throw new RangeError(`There are no ${level} deals for "${rules}"`);
  return unpackDeals(packed);
}

/**
 * The first `count` deals of an order that the seed, a 32-bit number, decides. No deal comes
 * twice until the level is used up, and then the same order starts again.
 */
export function pickDeals(rules: string, level: Level, seed: number, count: number): number[] {
  const order = shuffle(gradedDeals(rules, level), seed);
  return Array.from({ length: count }, (_, index) => order[index % order.length] as number);
}

/** The level that a deal belongs to, if it is graded. */
export function levelOf(rules: string, deal: number): Level | undefined {
  return LEVELS.find((level) => gradedDeals(rules, level).includes(deal));
}
