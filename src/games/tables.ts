// The games as the page plays them.

import type { TableGame } from '../handling/table-game.ts';
import { table } from './canfield/table.ts';

/** The game at the site's bare address. Every page has it, and plays it if another fails to load. */
export const DEFAULT_TABLE: TableGame = table;

/** The manifest brings the words of every game, so it waits until another is wanted. Throws InputError. */
export async function loadTable(game: unknown): Promise<TableGame> {
  return game === table.game.id ? table : (await import('./manifest.ts')).importTable(game);
}
