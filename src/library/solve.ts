import { checkPosition } from '../formats/position.ts';
import { solverOf } from '../games/solvers.ts';
import type { Position } from '../rules/position.ts';
import { hasUnknown } from '../rules/unknown.ts';
import { runInTurns } from '../search/sliced.ts';
import type { Decision, SearchOptions, Solution, SolveOptions } from '../search/solution.ts';
import { type Solving, startSolving } from '../search/solver.ts';
import { checkOptions } from './options.ts';

/** Decides a position, seeing every card: `unknown` if one is not known. Throws InputError for a malformed position or limit. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  return search(position, options);
}

/** As `solve`, but lets other work run meanwhile, so that `signal` can be aborted from outside. */
export async function solveAsync(
  position: Position,
  options: SolveOptions = {},
): Promise<Solution> {
  return runInTurns(startChecked(position, options), options.signal);
}

/** As `solve`, with the options that the library does not offer. */
export function search(position: Position, options: SearchOptions = {}): Solution {
  return startChecked(position, options).run(Infinity) as Solution;
}

/** The verdict alone. A win is still replayed through the plain rules, but not shortened. */
export function decide(position: Position, options: SearchOptions = {}): Decision {
  const { verdict, positions, ms } = search(position, { ...options, anyLine: true });
  return { verdict, positions, ms };
}

export function startChecked(position: Position, options: SearchOptions = {}): Solving {
  const game = checkPosition(position, 'all');
  checkOptions(options);
  if (hasUnknown(position)) return { run: () => ({ verdict: 'unknown', positions: 0, ms: 0 }) };
  return startSolving(solverOf(game), position, options);
}
