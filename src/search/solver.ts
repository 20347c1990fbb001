import { type Game, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { Budget } from './budget.ts';
import type { Sliced } from './sliced.ts';
import type { NoWin, SearchOptions, Solution } from './solution.ts';

/** The winning moves, or why there are none. */
export type Answer = Move[] | NoWin;

/** One game's search. */
export interface Solver {
  readonly game: Game;
  /** Throws InputError at once for a position that it cannot pack. */
  search(position: Position, budget: Budget, options: SearchOptions): Sliced<Answer>;
}

/** A search that runs only when asked to. To cancel it, stop asking. */
export interface Solving {
  /** Searches for about this long, and a little even for 0. Undefined means "not done yet". */
  run(sliceMs: number): Solution | undefined;
}

const SLICE_MS = 8;
const SLICED_MEMORY_MB = 64;

/** Where the slices end has no effect on the answer, unless a time limit is set. */
export function startSolving(
  { game, search }: Solver,
  position: Position,
  options: SearchOptions,
): Solving {
  const budget = new Budget(options);
  budget.resume();
  const work = search(position, budget, options);
  budget.pause();

  let solution: Solution | undefined;
  const run = (sliceMs: number): Solution | undefined => {
    if (solution) return solution;
    budget.resume();
    const pauseAt = budget.ms + sliceMs;
    let step = work.next();
    while (!step.done && budget.ms < pauseAt) step = work.next();
    if (step.done) {
      const found =
        typeof step.value === 'string'
          ? { verdict: step.value }
          : checkWin(game, position, step.value);
      solution = { ...found, positions: budget.positions, ms: budget.ms };
    }
    budget.pause();
    return solution;
  };
  return { run };
}

/** A search within a page's memory, which pauses so that it can be dropped. */
export function* solveInSlices(
  solver: Solver,
  position: Position,
  options: SearchOptions,
): Sliced<Solution> {
  const solving = startSolving(solver, position, { ...options, memoryMb: SLICED_MEMORY_MB });
  for (;;) {
    const solution = solving.run(SLICE_MS);
    if (solution) return solution;
    yield;
  }
}

/** The plain rules are the authority: a line that they refuse is a fault, never an answer. */
function checkWin(
  game: Game,
  from: Position,
  line: readonly Move[],
): { verdict: 'winnable'; moves: string[] } {
  let end: Position;
  try {
    end = positionAfter(game, from, line);
  } catch (cause) {
    throw new Error('The solver made an illegal move', { cause });
  }
  if (!game.isWon(end)) throw new Error("The solver's line does not win");
  return { verdict: 'winnable', moves: line.map(game.makeMove) };
}
