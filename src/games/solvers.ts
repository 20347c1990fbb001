// Every game's search, all loaded, for the library and the command.

import type { Listing } from '../rules/game.ts';
import type { Solver } from '../search/solver.ts';

const SOLVERS = import.meta.glob<Solver>('./*/solver.ts', { eager: true, import: 'solver' });

export function solverOf({ id }: Listing): Solver {
  return SOLVERS[`./${id}/solver.ts`] as Solver;
}
