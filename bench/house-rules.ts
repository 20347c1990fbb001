// npm run bench -- house-rules [solver|grading] [--first N] [--count N] [--rules NAME]
// How many deals the solver leaves undecided, and how soon house rules get a graded deal. Fails if a target is missed.

import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { Coach } from '../src/coach/coach.ts';
import { listing } from '../src/games/canfield/listing.ts';
import { importCoaching, importGrader } from '../src/games/manifest.ts';
import { LEVELS, type Level } from '../src/levels/catalogue.ts';
import { DealFinder } from '../src/levels/on-demand.ts';
import { deal } from '../src/library/rules.ts';
import { decide } from '../src/library/solve.ts';
import { Random } from '../src/players/random.ts';
import { switched } from '../src/rules/rule-sets.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { countOf } from './solver/measure.ts';
import { percentile, round, sum } from './statistics.ts';

/** A game, its rules, and the most deals in a hundred that may be left undecided. */
const SOLVER_TARGETS = [
  ['canfield', 'strict', 1],
  ['canfield', 'classic.draw-1', 1],
  ['storehouse', 'standard', 1],
  ['canfield', 'superior', 5],
  ['canfield', 'rainbow', 5],
  ['canfield', 'traditional.passes-3', 5],
] as const;
const TIME_LIMIT_MS = 2000;
const MEDIAN_WAIT_MS = 2000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string', default: '7000001' },
    count: { type: 'string' },
    rules: { type: 'string' },
  },
});
const first = Number(values.first);

function measureSolver(count: number): Record<string, object> {
  const rows: Record<string, object> = {};
  for (const [game, rules, most] of SOLVER_TARGETS) {
    if ((values.rules ?? rules) !== rules) continue;
    const results = Array.from({ length: count }, (_, index) =>
      decide(deal(first + index, { game, rules }), { timeLimitMs: TIME_LIMIT_MS }),
    );
    const times = results.map(({ ms }) => ms);
    const isMissed = 100 * countOf(results, 'unknown') > most * count;
    if (isMissed) process.exitCode = 1;
    rows[`${game} ${rules}`] = {
      winnable: countOf(results, 'winnable'),
      unwinnable: countOf(results, 'unwinnable'),
      unknown: countOf(results, 'unknown'),
      'median ms': round(percentile(times, 50)),
      'total s': round(sum(times) / 1000),
      target: isMissed ? 'missed' : 'met',
    };
  }
  return rows;
}

async function hintsWin(rules: string, number: number): Promise<boolean> {
  const coach = new Coach(await importCoaching(listing.id));
  return typeof runToEnd(coach.solution([deal(number, { rules })])) !== 'string';
}

/** Each trial sets every switch at random, and asks for one level. */
async function measureGrading(count: number): Promise<Record<string, object>> {
  const random = new Random(first);
  const trials: { level: Level; ms: number; isFound: boolean; isWon: boolean }[] = [];
  while (trials.length < count) {
    const switches = Object.entries(listing.switches ?? {}).map(([field, all]) => [
      field,
      random.pick(all),
    ]);
    const { id, changes } = switched(listing, listing.ruleSets[0], Object.fromEntries(switches));
    if (!changes) continue;
    const level = LEVELS[trials.length % LEVELS.length] as Level;
    const began = performance.now();
    const finder = new DealFinder(await importGrader(listing.id, id));
    const found = runToEnd(finder.find(level, first + random.below(1_000_000)));
    const ms = performance.now() - began;
    const isWon = found !== undefined && (await hintsWin(id, found));
    if (found !== undefined && !isWon) console.error(`Hints did not win deal ${found} under ${id}`);
    trials.push({ level, ms, isFound: found !== undefined, isWon });
  }
  const isMissed =
    percentile(
      trials.map(({ ms }) => ms),
      50,
    ) > MEDIAN_WAIT_MS;
  if (isMissed || trials.some(({ isFound, isWon }) => isFound && !isWon)) process.exitCode = 1;
  const rowOf = (level: Level): object => {
    const asked = trials.filter((trial) => trial.level === level);
    const times = asked.filter(({ isFound }) => isFound).map(({ ms }) => ms);
    return {
      asked: asked.length,
      found: times.length,
      'won by hints': asked.filter(({ isWon }) => isWon).length,
      'median ms, of all': round(
        percentile(
          asked.map(({ ms }) => ms),
          50,
        ),
      ),
      'median ms, of those found': round(percentile(times, 50)),
      '90% ms, of those found': round(percentile(times, 90)),
    };
  };
  return Object.fromEntries(LEVELS.map((level) => [level, rowOf(level)]));
}

const isGrading = positionals[0] === 'grading';
const count = Number(values.count ?? (isGrading ? 150 : 500));
console.table(isGrading ? await measureGrading(count) : measureSolver(count));
console.log(`${cpus()[0]?.model}, Node ${process.version}, load ${round(loadavg()[0] ?? 0)}`);
