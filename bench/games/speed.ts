import { execFileSync } from 'node:child_process';
import { decide } from '../../src/library/solve.ts';
import type { TableauDeal } from '../../src/rules/dealing.ts';
import { type Game, openDeal } from '../../src/rules/game.ts';
import type { Verdict } from '../../src/search/solution.ts';
import { dealsFrom, FIRST_DEALS, type Measure, type Row, targetOf } from '../row.ts';
import { countOf, type Timed } from '../solver/measure.ts';
import { percentile, round, sum } from '../statistics.ts';

const TIME_LIMIT_MS = 2000;
const USUAL_COUNTS: Readonly<Record<string, number>> = {
  canfield: 1000,
  storehouse: 1000,
  klondike: 500,
  freecell: 10_000,
  yukon: 300,
};
/** The most deals in a hundred that may be left undecided. */
const MOST_UNDECIDED: Readonly<Record<string, number>> = {
  yukon: 5,
  crescent: 10,
};
/** Of lonelybot's time in all and, drawing three, of its median. */
const KLONDIKE_ALLOWANCE = { total: 0.5, median: 5 };

const medianOf = (results: readonly Timed[]): number =>
  percentile(
    results.map(({ ms }) => ms),
    50,
  );
const secondsOf = (results: readonly Timed[]): number => sum(results.map(({ ms }) => ms)) / 1000;

/** The verdict with its replayed win, on three ranges of deals, each followed by a peer's run if one is named. */
export const measureSpeed: Measure = (game, rules, count = USUAL_COUNTS[game.id] ?? 100) =>
  FIRST_DEALS.map((first) => {
    const deals = dealsFrom(first, count);
    const ours = deals.map((deal) => {
      const position = openDeal(game, deal, rules);
      const started = performance.now();
      const { verdict } = decide(position, { timeLimitMs: TIME_LIMIT_MS });
      return { verdict, ms: performance.now() - started };
    });
    const unknown = countOf(ours, 'unknown');
    const most = MOST_UNDECIDED[game.id];
    return {
      deals: `${count} from ${first}`,
      won: countOf(ours, 'winnable'),
      lost: countOf(ours, 'unwinnable'),
      unknown,
      'median ms': round(medianOf(ours)),
      'total s': round(secondsOf(ours)),
      ...(most !== undefined && { target: targetOf(100 * unknown <= most * count) }),
      ...(game.id === 'klondike' && besideKlondikePeer(game, rules, deals, ours)),
      ...(game.id === 'freecell' && besideFreecellSolver(deals, ours)),
    };
  });

/** KLONDIKE_PEER names a program: see "Beside other solvers" in docs/developers/benchmarks.md. */
function besideKlondikePeer(
  game: Game,
  rules: string,
  deals: readonly number[],
  ours: readonly Timed[],
): Row {
  const program = process.env.KLONDIKE_PEER;
  const draw = { 'draw-three': '3', 'draw-one': '1' }[rules];
  if (!program || !draw) return {};
  const lines = deals.map((deal) => {
    const { tableau, stock = [] } = game.deal(deal) as TableauDeal;
    return `${[...tableau.flat(), ...stock.toReversed()].join(' ')}\n`;
  });
  const peers = execFileSync(program, [draw, String(TIME_LIMIT_MS)], {
    input: lines.join(''),
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([verdict, ms]) => ({
      verdict: verdict as Verdict,
      ms: Math.min(Number(ms), TIME_LIMIT_MS),
    }));
  const disagree = ours.filter(({ verdict }, at) => {
    const both = [verdict, peers[at]?.verdict];
    return both.includes('winnable') && both.includes('unwinnable');
  }).length;
  const isAhead =
    secondsOf(ours) <= KLONDIKE_ALLOWANCE.total * secondsOf(peers) &&
    (draw === '1' || medianOf(ours) <= KLONDIKE_ALLOWANCE.median * medianOf(peers)) &&
    countOf(ours, 'unknown') <= countOf(peers, 'unknown');
  return {
    'its unknown': countOf(peers, 'unknown'),
    'its median ms': round(medianOf(peers)),
    'its s': round(secondsOf(peers)),
    disagree,
    target: targetOf(isAhead && disagree === 0),
  };
}

/** FREECELL_SOLVER names Freecell Solver's `freecell-solver-range-parallel-solve`. */
function besideFreecellSolver(deals: readonly number[], ours: readonly Timed[]): Row {
  const program = process.env.FREECELL_SOLVER;
  if (!program) return {};
  const started = performance.now();
  execFileSync(program, [...[deals[0], deals.at(-1), deals.length].map(String), '-l', 'lg']);
  const seconds = (performance.now() - started) / 1000;
  const times = secondsOf(ours) / seconds;
  return {
    'its s': round(seconds),
    'times as long': round(times),
    target: targetOf(times < 1),
  };
}
