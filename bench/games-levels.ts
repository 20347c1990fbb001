import { LEVELS } from '../src/coach/catalogue/levels.ts';
import { loadCatalogue } from '../src/coach/catalogue/load.ts';
import { playCasually } from '../src/players/casual.ts';
import type { Searchable } from '../src/solver/best-first/model.ts';
import { round } from './solver/measure.ts';

const FORESIGHTS = [1, 2, 3];

/** What percentage of each level casual players win, with seeds that the grader never used. */
export async function levelsWon(
  { game, modelFor }: Searchable,
  rules: string,
  randomDeals: readonly number[],
): Promise<Record<string, number>> {
  const percentWon = (deals: readonly number[]): number => {
    const left = deals.flatMap((deal) => {
      const start = game.start(game.deal(deal), rules);
      return FORESIGHTS.map((foresight) => playCasually(modelFor(start), start, foresight, deal));
    });
    return round((100 * left.filter((cards) => cards === 0).length) / left.length);
  };
  const catalogue = await loadCatalogue(game.id, rules);
  const levels = LEVELS.filter((level) => catalogue.deals(level).length > 0);
  return {
    ...Object.fromEntries(levels.map((level) => [level, percentWon(catalogue.deals(level))])),
    random: percentWon(randomDeals),
  };
}
