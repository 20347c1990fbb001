import { shuffle } from '../../cards/shuffle.ts';
import { PACKED as anySuit } from './deals/canfield-any-suit.ts';
import { PACKED as classic } from './deals/canfield-classic.ts';
import { PACKED as traditional } from './deals/canfield-traditional.ts';
import { LEVELS, type Level } from './levels.ts';
import type { PackedLevels } from './load.ts';
import { unpackDeals } from './packing.ts';

export { LEVELS, type Level };

const PACKED_DEALS: Record<string, PackedLevels> = { classic, 'any-suit': anySuit, traditional };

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
