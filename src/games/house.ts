// What the page's first load holds of the games. Even the manifest is loaded on demand.

import type { TableGame } from '../handling/table-game.ts';
import { table } from './canfield/table.ts';

export { FIRST_DEALS } from './canfield/deals/first.ts';

/** The game at the page's bare address, and of the casino, the daily deal and the guide. */
export const HOUSE_TABLE: TableGame = table;

/** Throws InputError if there is no such game. */
export async function loadTable(game: unknown): Promise<TableGame> {
  return game === table.game.id ? table : (await import('./manifest.ts')).importTable(game);
}
