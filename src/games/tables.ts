// The games as the page plays them.

import type { TableGame } from '../handling/table-game.ts';
import { table } from './canfield/table.ts';
import { importTable } from './manifest.ts';

/** The game at the site's bare address. Every page has it, and plays it if another fails to load. */
export const DEFAULT_TABLE: TableGame = table;

/** Throws InputError if there is no such game. */
export async function loadTable(game: unknown): Promise<TableGame> {
  return game === table.game.id ? table : importTable(game);
}
