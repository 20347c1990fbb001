import { catalogueOf } from '../src/games/catalogues.ts';
import { LEVELS } from '../src/levels/catalogue.ts';
import { playCasually } from '../src/players/casual.ts';
import type { ModelSolver } from '../src/search/best-first/solver.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { round } from './solver/measure.ts';

const FORESIGHTS = [1, 2, 3];

/** What percentage of each level casual players win, with seeds that the grader never used. */
export async function levelsWon(
  { game, modelFor }: ModelSolver,
  rules: string,
  randomDeals: readonly number[],
): Promise<Record<string, number>> {
  const percentWon = (deals: readonly number[]): number => {
    const left = deals.flatMap((deal) => {
      const start = game.start(game.deal(deal), rules);
      return FORESIGHTS.map((foresight) =>
        runToEnd(playCasually(modelFor(start), start, foresight, deal)),
      );
    });
    return round((100 * left.filter((cards) => cards === 0).length) / left.length);
  };
  const lists = await Promise.all(LEVELS.map((level) => catalogueOf(game, rules).deals(level)));
  return {
    ...Object.fromEntries(
      lists.flatMap((deals, at) => (deals.length > 0 ? [[LEVELS[at], percentWon(deals)]] : [])),
    ),
    random: percentWon(randomDeals),
  };
}
