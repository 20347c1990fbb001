import { shuffle } from '../../cards/shuffle.ts';
import { LEVELS, type Level } from './levels.ts';
import { unpackDeals } from './packing.ts';

/** A rule set that is itself a level, as Crescent's are, has deals of that level alone. */
export type PackedLevels = Readonly<Partial<Record<Level, string>>>;

/** The graded deals of one rule set. Each can be won. */
export interface Catalogue {
  /** The deals of a level, in rising order. */
  deals(level: Level): readonly number[];
  /** The level that a deal belongs to, if it is graded. */
  levelOf(deal: number): Level | undefined;
  /**
   * The first `count` deals of an order that the seed, a 32-bit number, decides. No deal comes
   * twice until the level is used up, and then the same order starts again.
   */
  pick(level: Level, seed: number, count: number): number[];
}

export async function loadCatalogue(game: string, rules: string): Promise<Catalogue> {
  const { PACKED }: { PACKED: PackedLevels } = await import(`./deals/${game}-${rules}.ts`);
  const deals = (level: Level): number[] => unpackDeals(PACKED[level] ?? '');
  return {
    deals,
    levelOf: (deal) => LEVELS.find((level) => deals(level).includes(deal)),
    pick(level, seed, count): number[] {
      const order = shuffle(deals(level), seed);
      if (order.length === 0) throw new RangeError(`There are no ${level} deals for "${rules}"`);
      return Array.from({ length: count }, (_, index) => order[index % order.length] as number);
    },
  };
}
