// The page loads a relative only when it is chosen.
import { canfieldTable } from './canfield/table-game.ts';
import { chooseById } from './rule-sets.ts';
import type { TableGame } from './table-game.ts';

/** The game at the page's bare address, and of the casino and the daily deal. */
export const HOUSE_TABLE: TableGame = canfieldTable;

const TABLES: readonly { id: string; load(): Promise<TableGame> }[] = [
  { id: 'canfield', load: async () => canfieldTable },
];

/** Throws InputError if there is no such game. */
export async function loadTable(id: unknown): Promise<TableGame> {
  return chooseById(TABLES, id, 'game').load();
}
