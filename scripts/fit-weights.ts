// `npm run fit-weights search|dive|shortest|careful GAME [ROUNDS] [FIRST_DEAL]` improves the weights of a
// game's search or dive, towards fewer positions, of its beam, towards shorter wins, or of its careful
// player, towards more wins.

import { playCarefully } from '../src/players/careful.ts';
import { FOR_PLAY } from '../src/players/look-ahead.ts';
import type { SeenGame } from '../src/players/seen-engine.ts';
import { type Game, openDeal } from '../src/rules/game.ts';
import type { Position } from '../src/rules/position.ts';
import { Beam } from '../src/search/beam.ts';
import type { EngineSolver } from '../src/search/best-first.ts';
import { Dive, type DivingEngine } from '../src/search/dive.ts';
import { Search } from '../src/search/search.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { type Solver, solveInSlices } from '../src/search/solver.ts';
import type { Weights } from '../src/search/weights.ts';
import { Workspace } from '../src/search/workspace.ts';
import { type Fitting, fitWeights } from './nudging.ts';

interface Plan {
  /** Taken in turn. */
  readonly rules: readonly string[];
  /** The most that a search may take. */
  readonly positions: number;
  /** A search costs its positions to this power: the higher, the more the hard deals count. */
  readonly power: number;
  /** In each round. */
  readonly trials: number;
  /** What a beam costs that finds no win in fewer moves. */
  readonly longest: number;
}

const PLANS: Readonly<Record<string, Plan>> = {
  canfield: {
    rules: ['traditional', 'classic', 'traditional', 'classic', 'any-suit'],
    positions: 30_000,
    power: 0.7,
    trials: 2000,
    longest: 190,
  },
  klondike: {
    rules: ['draw-three', 'draw-one', 'draw-three', 'draw-three.passes-3'],
    positions: 20_000,
    power: 0.5,
    trials: 600,
    longest: 150,
  },
  freecell: { rules: ['standard'], positions: 30_000, power: 0.7, trials: 3000, longest: 100 },
  yukon: { rules: ['standard'], positions: 20_000, power: 0.4, trials: 400, longest: 105 },
  'forty-thieves': {
    rules: ['standard'],
    positions: 50_000,
    power: 0.4,
    trials: 150,
    longest: 270,
  },
  crescent: {
    rules: ['hard', 'normal', 'hard', 'easy'],
    positions: 80_000,
    power: 0.4,
    trials: 100,
    longest: 140,
  },
};
const DIVE = { positions: 300, trials: 8000 };
const BEAM = { width: 8, trials: 500 };
const CAREFUL_TRIALS = 3000;
/** The careful player meets these rules too. */
const MORE_RULES: Readonly<Record<string, readonly string[]>> = {
  canfield: ['traditional', 'rainbow', 'strict'],
};
/** Beside a loss, which costs 1: for all of a game's work being left. */
const WORK_COST = 0.5;

// The first deal is clear of the graded ones and of the benchmarks'.
const [whose = '', id = '', rounds = '40', firstDeal = '2000001'] = process.argv.slice(2);
const plan = PLANS[id] as Plan;
const fitting = { search: ofSearch, dive: ofDive, shortest: ofBeam, careful: ofCareful }[whose];
if (!plan || !fitting)
  throw new Error(
    `Name search, dive, shortest or careful, and one of ${Object.keys(PLANS).join(', ')}`,
  );
const folder = `src/games/${id}`;
const opening = (game: Game, deal: number, rules = plan.rules): Position =>
  openDeal(game, deal, rules[deal % rules.length] as string);

async function ofSearch(): Promise<Fitting> {
  const { solver }: { solver: EngineSolver | Solver } = await import(`../${folder}/solver.ts`);
  const { weights }: { weights: Weights<Record<string, number>> } = await import(
    `../${folder}/engine/score.ts`
  );
  const failure = (2 * plan.positions) ** plan.power;
  let workspace: Workspace | undefined;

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

  function costOf(deal: number): number {
    weights.refill();
    return Math.min(positionsToWin(opening(solver.game, deal)) ** plan.power, failure);
  }
  const file = `${folder}/engine/weights.ts`;
  return { weights: weights.values, file, costOf, failure, trials: plan.trials, leastNudge: 3 };
}

async function ofDive(): Promise<Fitting> {
  const file = `${folder}/engine/promises.ts`;
  const { solver }: { solver: EngineSolver } = await import(`../${folder}/solver.ts`);
  let dive: Dive | undefined;
  function costOf(deal: number): number {
    const engine = solver.engineFor(opening(solver.game, deal), FOR_PLAY) as DivingEngine;
    dive ??= new Dive(engine);
    return dive.run(engine, DIVE.positions) === 'won' ? dive.positions : 2 * DIVE.positions;
  }
  const weights = (await import(`../${file}`)).default;
  return { weights, file, costOf, trials: DIVE.trials, leastNudge: 10 };
}

async function ofBeam(): Promise<Fitting> {
  const file = `${folder}/engine/estimates.ts`;
  const { solver }: { solver: Solver } = await import(`../${folder}/solver.ts`);
  const failure = plan.longest;
  let workspace: Workspace | undefined;
  function costOf(deal: number): number {
    const engine = solver.countingEngine(opening(solver.game, deal), []);
    workspace ??= new Workspace(engine, 2 ** 26);
    const beam = new Beam(
      { engine, width: BEAM.width, toBeat: failure, maxPositions: Infinity },
      workspace,
    );
    beam.advance(Infinity);
    return beam.toBeat;
  }
  const weights = (await import(`../${file}`)).default;
  return { weights, file, costOf, failure, trials: BEAM.trials, leastNudge: 4 };
}

async function ofCareful(): Promise<Fitting> {
  const file = `${folder}/careful/weights.ts`;
  const { seen }: { seen: SeenGame } = await import(`../${folder}/careful/engine.ts`);
  const rules = plan.rules.concat(MORE_RULES[id] ?? []);
  function costOf(deal: number): number {
    const start = opening(seen.game, deal, rules);
    const { isWon, workLeft } = playCarefully(seen, start, false, deal);
    return isWon ? 0 : 1 + (WORK_COST * workLeft) / seen.seenEngine(start, false).workLeft();
  }
  const weights = (await import(`../${file}`)).default;
  return { weights, file, costOf, trials: CAREFUL_TRIALS, leastNudge: 2 };
}

fitWeights(await fitting(), Number(rounds), Number(firstDeal));
