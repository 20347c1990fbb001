// The manifest's games, all loaded, for the library and the command, which answer at once.

import type { Game } from '../rules/game.ts';
import { MANIFEST, parseListing } from './manifest.ts';

const RULES = import.meta.glob<Game>('./*/rules.ts', { eager: true, import: 'game' });

export const GAMES: readonly Game[] = MANIFEST.map(({ id }) => RULES[`./${id}/rules.ts`] as Game);

/** Finds a game by name, or the default when none is named. Throws InputError. */
export function parseGame(value: unknown): Game {
  return GAMES[MANIFEST.indexOf(parseListing(value))] as Game;
}
