// Improves the weights of a game's engine: `npm run fit-weights GAME [ROUNDS] [FIRST_DEAL]`.
//
// Each trial nudges all the weights at random, and searches one deal with the nudge and with its
// opposite. After a round of trials the weights move towards the nudges that needed fewer positions.
// What is written is their mean over the later half of the rounds.

import { writeFileSync } from 'node:fs';
import { Random } from '../src/players/random.ts';
import { openDeal } from '../src/rules/game.ts';
import type { Position } from '../src/rules/position.ts';
import type { EngineSolver } from '../src/search/best-first.ts';
import { Search } from '../src/search/search.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { type Solver, solveInSlices } from '../src/search/solver.ts';
import type { Weights } from '../src/search/weights.ts';
import { Workspace } from '../src/search/workspace.ts';

interface Plan {
  /** Taken in turn. */
  readonly rules: readonly string[];
  /** The most that a search may take. */
  readonly positions: number;
  /** A search costs its positions to this power: the higher, the more the hard deals count. */
  readonly power: number;
  /** In each round. */
  readonly trials: number;
}

const PLANS: Readonly<Record<string, Plan>> = {
  canfield: {
    rules: ['traditional', 'classic', 'traditional', 'classic', 'any-suit'],
    positions: 30_000,
    power: 0.7,
    trials: 2000,
  },
  klondike: {
    rules: ['draw-three', 'draw-one', 'draw-three', 'draw-three.passes-3'],
    positions: 20_000,
    power: 0.5,
    trials: 600,
  },
  freecell: { rules: ['standard'], positions: 30_000, power: 0.7, trials: 3000 },
  yukon: { rules: ['standard'], positions: 20_000, power: 0.4, trials: 400 },
  'forty-thieves': { rules: ['standard'], positions: 50_000, power: 0.4, trials: 150 },
  crescent: {
    rules: ['hard', 'normal', 'hard', 'easy'],
    positions: 80_000,
    power: 0.4,
    trials: 100,
  },
};
/** A deal is tried this often if it is won, and once if not, since that tells nothing. */
const TRIES = 4;
/** A nudge is this share of a weight, and at least this much. */
const NUDGE = { share: 0.2, least: 3 };
/** How far a round moves a weight, in nudges for each standard error of its effect. */
const STEP = 0.2;

// The first deal is clear of the graded ones and of the benchmarks'.
const [game = '', rounds = '40', firstDeal = '2000001'] = process.argv.slice(2);
const plan = PLANS[game] as Plan;
if (!plan) throw new Error(`Name one of ${Object.keys(PLANS).join(', ')}`);
const folder = `src/games/${game}/engine`;
const { solver }: { solver: EngineSolver | Solver } = await import(
  `../src/games/${game}/solver.ts`
);
const { weights }: { weights: Weights<Record<string, number>> } = await import(
  `../${folder}/score.ts`
);

const names = Object.keys(weights.values);
const random = new Random(Number(firstDeal));
const failure = (2 * plan.positions) ** plan.power;
let deal = Number(firstDeal);
let workspace: Workspace | undefined;

function costOf(start: Position, values: readonly number[]): number {
  Object.assign(weights.values, Object.fromEntries(names.map((name, at) => [name, values[at]])));
  weights.refill();
  return Math.min(positionsToWin(start) ** plan.power, failure);
}

/** Infinity if no win is found. A relative is searched once, with no restart. */
function positionsToWin(start: Position): number {
  if (!('engineFor' in solver)) {
    const options = { maxPositions: plan.positions, anyLine: true };
    const solution = runToEnd(solveInSlices(solver, start, options));
    return solution.verdict === 'winnable' ? solution.positions : Infinity;
  }
  const engine = solver.engineFor(start);
  workspace ??= new Workspace(engine, 2 ** 26);
  const search = new Search({ engine, maxPositions: plan.positions }, workspace);
  search.advance(Infinity);
  return search.status === 'won' ? search.positions : Infinity;
}

function improved(values: readonly number[]): number[] {
  const sizes = values.map((value) => Math.max(NUDGE.least, NUDGE.share * Math.abs(value)));
  const moved = (nudges: readonly number[], times: number): number[] =>
    values.map((value, at) => value + times * (nudges[at] as number) * (sizes[at] as number));
  let slopes = values.map(() => 0);
  let squares = 0;
  const firstCosts: number[] = [];
  for (let trial = 0; trial < plan.trials; deal++) {
    const start = openDeal(solver.game, deal, plan.rules[deal % plan.rules.length] as string);
    for (let tries = 0; tries < TRIES; tries++) {
      const signs = values.map(() => random.pick([1, -1]));
      const [up, down] = [costOf(start, moved(signs, 1)), costOf(start, moved(signs, -1))];
      slopes = slopes.map((slope, at) => slope + (signs[at] as number) * (up - down));
      squares += (up - down) ** 2;
      trial++;
      if (tries === 0) firstCosts.push(up, down);
      if (Math.min(up, down) === failure) break;
    }
  }
  const won = firstCosts.filter((cost) => cost < failure).length / firstCosts.length;
  console.log(
    `${Math.round(100 * won)}% won, in ${Math.round(meanOf(firstCosts) ** (1 / plan.power))} positions`,
  );
  return moved(slopes, -STEP / Math.sqrt(squares));
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const history: number[][] = [Object.values(weights.values)];
while (history.length <= Number(rounds)) history.push(improved(history.at(-1) as number[]));
const later = history.slice(history.length >> 1);
const lines = names.map(
  (name, at) =>
    `  ${name}: ${Number(meanOf(later.map((values) => values[at] as number)).toFixed(1))},\n`,
);
writeFileSync(
  `${folder}/weights.ts`,
  `// Written by \`npm run fit-weights\`.\nexport default {\n${lines.join('')}};\n`,
);
