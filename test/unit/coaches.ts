import { Coach } from '../../src/coach/coach.ts';
import { importAdviser } from '../../src/games/manifest.ts';
import { GAMES } from '../../src/games/registry.ts';
import { solverOf } from '../../src/games/solvers.ts';

export const loadCoach = async (game) => new Coach(await importAdviser(game));

/** The solvers that are a search over one engine. */
export const RELATIVES = GAMES.map(solverOf).filter(({ engineFor }) => engineFor);
