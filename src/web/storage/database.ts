import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SavedGame } from '../../play/saved-game.ts';

/** The stores are promised to every later release: see docs/saved-data.md before changing them. */
interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { deal: [string, string, number] } };
  state: { key: string; value: unknown };
}

export type StateKey = 'settings' | 'dealt';

const NAME = 'canfield';
const VERSION = 1;

/** The browser's store of games and settings. What it returns is unchecked. */
export class Database {
  private readonly db: IDBPDatabase<Schema>;

  private constructor(db: IDBPDatabase<Schema>) {
    this.db = db;
  }

  static async open(): Promise<Database> {
    const db = await openDB<Schema>(NAME, VERSION, {
      upgrade(fresh): void {
        const games = fresh.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('deal', ['game', 'rules', 'deal']);
        fresh.createObjectStore('state');
      },
      // A newer release in another tab is waiting to upgrade.
      blocking: () => db.close(),
    });
    return new Database(db);
  }

  async currentGame(game: string): Promise<unknown> {
    const id = await this.db.get('state', `current:${game}`);
    return typeof id === 'string' ? this.db.get('games', id) : undefined;
  }

  /** The last game played on this deal, unless it was won. */
  async unfinishedGame(game: string, rules: string, deal: number): Promise<unknown> {
    const games = await this.db.getAllFromIndex('games', 'deal', [game, rules, deal]);
    const [last] = games.sort((a, b) => b.savedAt - a.savedAt);
    return last?.won ? undefined : last;
  }

  /** Saves a game and makes it the one to resume, in one transaction. */
  async saveCurrent(saved: SavedGame): Promise<void> {
    const tx = this.db.transaction(['games', 'state'], 'readwrite');
    const writes = [
      tx.objectStore('games').put(saved),
      tx.objectStore('state').put(saved.id, `current:${saved.game}`),
    ];
    // Without this the commit waits on the page, which may be closing.
    tx.commit();
    await Promise.all([...writes, tx.done]);
  }

  /** Deletes a game in which no move was ever made. */
  async forgetIfUntouched(id: string): Promise<void> {
    const tx = this.db.transaction('games', 'readwrite');
    const forget = async (): Promise<void> => {
      if ((await tx.store.get(id))?.turns.length === 0) await tx.store.delete(id);
    };
    await Promise.all([forget(), tx.done]);
  }

  read(key: StateKey): Promise<unknown> {
    return this.db.get('state', key);
  }

  async write(key: StateKey, value: unknown): Promise<void> {
    await this.db.put('state', value, key);
  }
}
