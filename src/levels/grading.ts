import type { Sliced } from '../search/sliced.ts';
import type { Level } from './catalogue.ts';

/** Grades the deals of one rule set, in rising order: a grade may depend on those before it. */
export interface Grader {
  readonly levels: readonly Level[];
  /** How many deals of each level the catalogue holds. */
  readonly count: number;
  /** The deal's level, if that is among those wanted and the hints win it. */
  grade(deal: number, wanted: readonly Level[]): Sliced<Level | undefined>;
}

/** Clear of the low numbers, which the tests, the benchmarks and the surveys use. */
const FIRST_DEAL = 10_001;

/** The first deals of each level. A smaller count gives the start of the same lists. */
export function* gradeDeals(grader: Grader, count = grader.count): Sliced<Map<Level, number[]>> {
  const deals = new Map(grader.levels.map((level): [Level, number[]] => [level, []]));
  for (let deal = FIRST_DEAL; ; deal++) {
    const wanted = [...deals].flatMap(([level, { length }]) => (length < count ? level : []));
    if (wanted.length === 0) return deals;
    const level = yield* grader.grade(deal, wanted);
    if (level) deals.get(level)?.push(deal);
  }
}
