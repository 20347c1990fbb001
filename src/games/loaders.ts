import { chooseById } from './rule-sets.ts';
import type { TableGame } from './table-game.ts';
import { HOUSE_TABLE } from './tables.ts';

const LOADERS: readonly { id: string; load(): Promise<{ table: TableGame }> }[] = [
  { id: 'canfield', load: async () => ({ table: HOUSE_TABLE }) },
  { id: 'klondike', load: () => import('./klondike/table-game.ts') },
  { id: 'freecell', load: () => import('./freecell/table-game.ts') },
  { id: 'yukon', load: () => import('./yukon/table-game.ts') },
  { id: 'forty-thieves', load: () => import('./forty-thieves/table-game.ts') },
  { id: 'crescent', load: () => import('./crescent/table-game.ts') },
];

export async function load(id: unknown): Promise<TableGame> {
  return (await chooseById(LOADERS, id, 'game').load()).table;
}
