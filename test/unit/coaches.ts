import { Coach } from '../../src/coach/coach.ts';
import { importAdviser } from '../../src/games/manifest.ts';
import { GAMES } from '../../src/games/registry.ts';
import { solverOf } from '../../src/games/solvers.ts';

export const loadCoach = async (game) => new Coach(await importAdviser(game));

/** The solvers that search a model: those of the relatives. */
export const MODEL_SOLVERS = GAMES.map(solverOf).filter((solver) => 'modelFor' in solver);
