import type { Position } from '../games/position.ts';
import type { SearchOptions, Solution } from '../solver/solution.ts';
import { type Engine, type Sliced, startEngine } from '../solver/solving.ts';

export type { Sliced };

const SLICE_MS = 8;
const MEMORY_MB = 64;

export function runToEnd<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Pauses every few milliseconds, so that a worker can hear that it is no longer wanted. */
export function* searchInSlices(
  engine: Engine,
  position: Position,
  options: SearchOptions,
): Sliced<Solution> {
  const solving = startEngine(engine, position, { ...options, memoryMb: MEMORY_MB });
  for (;;) {
    const solution = solving.run(SLICE_MS);
    if (solution) return solution;
    yield;
  }
}
