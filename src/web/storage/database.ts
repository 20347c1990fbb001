import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import type { Damaged } from '../../formats/backup/format.ts';
import type { Result } from '../../stats/result.ts';

/** The stores are promised to every later release: see docs/developers/saved-data.md before changing them. */
interface Schema extends DBSchema {
  games: { key: string; value: unknown; indexes: { deal: [string, string, number] } };
  results: { key: PageKey; value: Result[] };
  settings: { key: string; value: unknown };
  state: { key: string; value: unknown };
  damaged: { key: string; value: Damaged };
}

export type PageKey = [game: string, mode: string, page: number];

const NAME = 'canfield';
/** Every version has the same stores. Each shuts out earlier releases, which would drop what they do not know. */
const VERSION = 3;
const STORES = ['games', 'results', 'settings', 'state', 'damaged'] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** `onClose` hears when the connection ends, as it does if the player clears the site's data. */
export async function openDatabase(onClose: () => void): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh, from): void {
      if (from > 0) return;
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
  abortOnFreezing(unwrap(database));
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
    abort(tx);
    throw error;
  });
  const [result] = await Promise.all([changing, tx.done]);
  return result;
}

/** All that a store of named values holds. */
export async function entriesOf(store: {
  getAll(): Promise<unknown[]>;
  getAllKeys(): Promise<IDBValidKey[]>;
}): Promise<Map<string, unknown>> {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), values[index]]));
}

/** An open can stall for ever, and the game must start without it. */
const LONGEST_OPENING_MS = 6000;

/** The line to the database. A phone may cut it in the background, and tell nobody. */
export class Connection {
  private readonly onLate: () => void;
  private current?: { readonly opening: Promise<Database>; readonly late: Promise<never> };

  /** `onLate` hears when a database that was given up on opens after all. */
  constructor(onLate: () => void) {
    this.onLate = onLate;
  }

  /** Rejects if storage is blocked or stalled. */
  open(): Promise<Database> {
    if (!this.current) {
      const forget = (): void => {
        if (this.current?.opening === opening) this.current = undefined;
      };
      const opening = openDatabase(forget);
      const late = new Promise<never>((_, reject) => {
        const timer = setTimeout(() => {
          reject(new Error('The database did not open'));
          opening.then(() => this.onLate(), forget);
        }, LONGEST_OPENING_MS);
        opening.catch(forget).then(() => clearTimeout(timer));
      });
      this.current = { opening, late };
    }
    return Promise.race([this.current.opening, this.current.late]);
  }

  /** Tries once more on a new connection if the work fails. */
  async use<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const opening = this.open();
    const used = this.current;
    const database = await opening;
    try {
      return await work(database);
    } catch {
      await frozen;
      database.close();
      if (this.current === used) this.current = undefined;
      return work(await this.open());
    }
  }
}

// A page that is kept for the Back button is frozen. WebKit freezes its transactions with it, and the next
// page would wait behind them for ever. So they are cut short, and tried again if the page comes back.

const running = new Set<IDBTransaction>();
let frozen: Promise<unknown> | undefined;

/** Until the page is shown again. What is not yet saved must go to the journal. */
export async function freeze(): Promise<void> {
  frozen = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  running.forEach(abort);
  await frozen;
  frozen = undefined;
}

/** A read holds up the next page as a write does, so this covers every transaction. */
function abortOnFreezing(database: IDBDatabase): void {
  database.transaction = (...given) => {
    if (frozen) throw new Error('The page is frozen');
    const tx = IDBDatabase.prototype.transaction.apply(database, given);
    running.add(tx);
    for (const end of ['complete', 'abort']) tx.addEventListener(end, () => running.delete(tx));
    return tx;
  };
}

function abort(tx: Pick<IDBTransaction, 'abort'>): void {
  try {
    tx.abort();
  } catch {
    // It has ended already.
  }
}
