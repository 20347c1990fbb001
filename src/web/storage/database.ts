import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Damaged } from '../../formats/backup/format.ts';
import type { Result } from '../../stats/result.ts';

/** The stores are promised to every later release: see docs/saved-data.md before changing them. */
interface Schema extends DBSchema {
  games: { key: string; value: unknown; indexes: { deal: [string, string, number] } };
  results: { key: PageKey; value: Result[] };
  settings: { key: string; value: unknown };
  state: { key: string; value: unknown };
  damaged: { key: string; value: Damaged };
}

export type PageKey = [game: string, mode: string, page: number];

const NAME = 'canfield';
const VERSION = 1;
const STORES = ['games', 'results', 'settings', 'state', 'damaged'] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** `onClose` hears when the connection ends, as it does if the player clears the site's data. */
export async function openDatabase(onClose: () => void): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh): void {
      const games = fresh.createObjectStore('games', { keyPath: 'id' });
      games.createIndex('deal', ['game', 'rules', 'deal']);
      for (const store of STORES.slice(1)) fresh.createObjectStore(store);
    },
    // A newer release in another tab is waiting to upgrade.
    blocking(): void {
      database.close();
      onClose();
    },
    terminated: onClose,
  });
  return database;
}

/** Makes all of a change or none of it. A `strict` one reaches the disk before it counts as made. */
export async function transact<T>(
  database: Database,
  change: (tx: Transaction) => Promise<T>,
  durability: IDBTransactionDurability = 'strict',
): Promise<T> {
  const tx = database.transaction(STORES, 'readwrite', { durability });
  const changing = change(tx).catch((error) => {
    // A request that fails has aborted it already, but an error in `change` itself has not.
    try {
      tx.abort();
    } catch {}
    throw error;
  });
  const [result] = await Promise.all([changing, tx.done]);
  return result;
}
