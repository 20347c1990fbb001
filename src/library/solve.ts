import { checkPosition } from '../formats/position.ts';
import { parseGame } from '../games/registry.ts';
import { solverOf } from '../games/solvers.ts';
import type { Position } from '../rules/position.ts';
import { runPausing, runToEnd, type Sliced } from '../search/sliced.ts';
import type { Decision, SearchOptions, Solution, SolveOptions } from '../search/solution.ts';
import { solving } from '../search/solver.ts';
import { checkOptions } from './options.ts';

/** How long a search that shares the thread runs before the next has its turn. */
const TURN_MS = 3;

/** Decides a position, seeing every card: `unknown` if one is not known. Throws InputError for a malformed position or limit. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  checkPosition(position);
  checkOptions(options);
  return search(position, options);
}

/** As `solve`, but lets other work run meanwhile, so that `signal` can be aborted from outside. */
export async function solveAsync(
  position: Position,
  options: SolveOptions = {},
): Promise<Solution> {
  checkPosition(position);
  checkOptions(options);
  return runPausing(startSearch(position, options, TURN_MS), options.signal);
}

/** As `solve`, for a position that is known to be sound, and with options that the library does not offer. */
export function search(position: Position, options: SearchOptions = {}): Solution {
  return runToEnd(startSearch(position, options, Infinity));
}

/** The verdict alone. A win is still replayed through the plain rules, but not shortened. */
export function decide(position: Position, options: SearchOptions = {}): Decision {
  const { verdict, positions, ms } = search(position, { ...options, anyLine: true });
  return { verdict, positions, ms };
}

/** Pauses about every `sliceMs`. */
export function startSearch(
  position: Position,
  options: SearchOptions,
  sliceMs: number,
): Sliced<Solution> {
  return solving(solverOf(parseGame(position.game)), position, options, sliceMs);
}
