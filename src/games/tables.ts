import { canfieldTable } from './canfield/table-game.ts';
import type { TableGame } from './table-game.ts';

/** The game at the page's bare address, and of the casino and the daily deal. */
export const HOUSE_TABLE: TableGame = canfieldTable;

/** Throws InputError if there is no such game. Even the list of the others is loaded on demand. */
export async function loadTable(id: unknown): Promise<TableGame> {
  return id === HOUSE_TABLE.game.id ? HOUSE_TABLE : (await import('./loaders.ts')).load(id);
}
