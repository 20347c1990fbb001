import { Coach } from '../../src/coach/coach.ts';
import { importCoaching } from '../../src/games/manifest.ts';
import { GAMES } from '../../src/games/registry.ts';
import { solverOf } from '../../src/games/solvers.ts';

const COACHINGS = new Map();
for (const { id } of GAMES) COACHINGS.set(id, await importCoaching(id));

export const coachingOf = (game) => COACHINGS.get(game);

/** With `positions`, no search of its solver looks at more. */
export function coachOf(game, positions?) {
  const effort = { glance: positions, modest: positions, full: positions };
  return new Coach({ ...coachingOf(game), ...(positions && { effort }) });
}

/** The solvers that are a search over one engine. */
export const RELATIVES = GAMES.map(solverOf).filter(({ engineFor }) => engineFor);
