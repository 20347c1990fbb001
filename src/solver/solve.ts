import type { Position } from '../games/position.ts';
import { Budget, host } from './budget.ts';
import { answer } from './canfield/solver.ts';
import { startFrom } from './canfield/start.ts';
import type { Decision, SearchOptions, Solution, SolveOptions } from './solution.ts';

export type { Decision, SearchOptions, Solution, SolveOptions, Verdict } from './solution.ts';

/** How long `solveAsync` keeps the thread before it lets other work run. */
const ASYNC_SLICE_MS = 15;

/** A search that runs only when asked to. To cancel it, stop asking. */
export interface Solving {
  /** Searches for about this long, and a little even for 0. Undefined means "not done yet". */
  run(sliceMs: number): Solution | undefined;
}

/** Decides a position, seeing every card. Throws InputError for a malformed position or limit. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  return search(position, options);
}

/** As `solve`, but lets other work run meanwhile, so that `signal` can be aborted from outside. */
export async function solveAsync(
  position: Position,
  options: SolveOptions = {},
): Promise<Solution> {
  const solving = startSolving(position, options);
  for (;;) {
    const solution = solving.run(ASYNC_SLICE_MS);
    if (solution) return solution;
    await new Promise<void>((resolve) => host.setTimeout(resolve, 0));
  }
}

/** As `solve`, with the options that the library does not offer. */
export function search(position: Position, options: SearchOptions = {}): Solution {
  return startSolving(position, options).run(Infinity) as Solution;
}

/** The verdict alone. A win is still replayed through the plain rules, but not shortened. */
export function decide(position: Position, options: SearchOptions = {}): Decision {
  const { verdict, positions, ms } = search(position, { ...options, anyLine: true });
  return { verdict, positions, ms };
}

/** Where the slices end has no effect on the answer, unless a time limit is set. */
export function startSolving(position: Position, options: SearchOptions = {}): Solving {
  const budget = new Budget(options);
  budget.resume();
  const work = answer(startFrom(position), budget, options);
  budget.pause();
  let solution: Solution | undefined;

  const run = (sliceMs: number): Solution | undefined => {
    if (solution) return solution;
    budget.resume();
    const pauseAt = budget.ms + sliceMs;
    let step = work.next();
    while (!step.done && budget.ms < pauseAt) step = work.next();
    if (step.done) {
      const effort = { positions: budget.positions, ms: budget.ms };
      solution =
        typeof step.value === 'string'
          ? { verdict: step.value, ...effort }
          : { verdict: 'winnable', moves: step.value, ...effort };
    }
    budget.pause();
    return solution;
  };
  return { run };
}
