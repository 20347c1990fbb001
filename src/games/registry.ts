// The manifest's games, all loaded, for the library and the command, which answer at once.

import type { Fields } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import { MANIFEST, parseListing } from './manifest.ts';

const RULES = import.meta.glob<Game>('./*/rules.ts', { eager: true, import: 'game' });
const READERS = import.meta.glob<DealReader>('./*/solvitaire.ts', {
  eager: true,
  import: 'readDeal',
});

/** Reads another program's file. The deal is not yet known to hold the whole pack. */
type DealReader = (file: Fields) => Deal;

export const GAMES: readonly Game[] = MANIFEST.map(({ id }) => RULES[`./${id}/rules.ts`] as Game);

/** Finds a game by name, or the default when none is named. Throws InputError. */
export function parseGame(value: unknown): Game {
  return GAMES[MANIFEST.indexOf(parseListing(value))] as Game;
}

export function solvitaireReaderOf({ id }: Game): DealReader | undefined {
  return READERS[`./${id}/solvitaire.ts`];
}
