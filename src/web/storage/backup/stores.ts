import type { Damaged } from '../../../formats/backup/format.ts';
import type { Database } from '../database.ts';

export const GAMES_AT_ONCE = 250;

const KEPT = ['games', 'settings', 'state', 'damaged'] as const;

/** As much of a transaction as reading needs, so that one which writes will do too. */
export interface Reading {
  objectStore(name: 'damaged'): { getAll(): Promise<Damaged[]> };
  objectStore(name: 'games' | 'settings' | 'state'): {
    get(key: string): Promise<unknown>;
    getAll(range?: IDBKeyRange, most?: number): Promise<unknown[]>;
    getAllKeys(): Promise<IDBValidKey[]>;
  };
}

/** A view of the store as it is at one moment, whatever other tabs do meanwhile. */
export function startReading(database: Database): Reading {
  return database.transaction(KEPT);
}
