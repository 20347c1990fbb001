import type { Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { hasUnknown } from '../rules/unknown.ts';
import { Budget } from './budget.ts';
import { type Counting, shorten, type Win } from './shorten.ts';
import type { Sliced } from './sliced.ts';
import type { NoWin, SearchOptions, Solution } from './solution.ts';

/** The winning moves, or why there are none. */
export type Answer = Move[] | NoWin;

/** One game's search. */
export interface Solver extends Counting {
  /** The position must be one that play could reach, since packing relies on that. */
  search(position: Position, budget: Budget, options: SearchOptions): Sliced<Answer>;
}

const SLICE_MS = 8;
export const SLICED_MEMORY_MB = 64;

/** Pauses about every `sliceMs`. That has no effect on the answer, unless a time limit is set. */
export function* solving(
  solver: Solver,
  position: Position,
  options: SearchOptions,
  sliceMs: number,
): Sliced<Solution> {
  if (hasUnknown(position)) return { verdict: 'unknown', positions: 0, ms: 0 };
  const budget = new Budget(options);
  const work = decideAndShorten(solver, position, budget, options);
  let step = work.next();
  for (let pauseAt = sliceMs; !step.done; step = work.next()) {
    if (budget.ms < pauseAt) continue;
    yield* budget.pause();
    pauseAt = budget.ms + sliceMs;
  }
  const { value } = step;
  const effort = { positions: budget.positions, ms: budget.ms };
  if (typeof value === 'string') return { verdict: value, ...effort };
  const { moves, isShortest } = value;
  const proof = options.shortest && { isShortest };
  return { verdict: 'winnable', moves: moves.map(solver.game.makeMove), ...proof, ...effort };
}

function* decideAndShorten(
  solver: Solver,
  position: Position,
  budget: Budget,
  options: SearchOptions,
): Sliced<Win | NoWin> {
  const moves = yield* solver.search(position, budget, options);
  if (typeof moves === 'string') return moves;
  if (options.anyLine) return { moves, isShortest: false };
  return yield* shorten(solver, position, moves, budget, options);
}

/** A search within a page's memory, which pauses so that it can be dropped. */
export function solveInSlices(
  solver: Solver,
  position: Position,
  options: SearchOptions,
): Sliced<Solution> {
  return solving(solver, position, { ...options, memoryMb: SLICED_MEMORY_MB }, SLICE_MS);
}
