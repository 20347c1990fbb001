import {
  isFromNewerRelease,
  isSavedGame,
  isUntouched,
  progressOf,
  type SavedGame,
} from '../../play/saved-game.ts';
import { type Database, transact } from './database.ts';
import { changesResult, fileResults } from './result-pages.ts';

export interface GameWrite {
  readonly saved: SavedGame;
  /** The progress that this follows from. If the store holds another, some other tab got there first. */
  readonly base: string;
  /** The game has left the table, so it need not be kept if nothing happened in it. */
  readonly isLeft?: boolean;
}

/** Changes that are written together or not at all. Plain JSON, so that a closing page can leave it behind. */
export interface Batch {
  readonly games: Readonly<Record<string, GameWrite>>;
  readonly state: Readonly<Record<string, unknown>>;
  readonly settings: Readonly<Record<string, unknown>>;
}

export const EMPTY_BATCH: Batch = { games: {}, state: {}, settings: {} };

export function joinBatches(earlier: Batch, later: Partial<Batch>): Batch {
  const games = { ...earlier.games };
  for (const [id, write] of Object.entries(later.games ?? {})) {
    games[id] = { ...write, base: games[id]?.base ?? write.base };
  }
  return {
    games,
    state: { ...earlier.state, ...later.state },
    settings: { ...earlier.settings, ...later.settings },
  };
}

export interface Written {
  /** The games that were left as another tab had saved them. */
  readonly overtaken: readonly string[];
  readonly changesResults: boolean;
}

export function writeBatch(database: Database, batch: Batch): Promise<Written> {
  const writes = Object.values(batch.games);
  // Waiting for the disk at every move would wear a phone's battery, and guards only against a power cut.
  const durability = writes.some(({ saved }) => saved.outcome !== 'open') ? 'strict' : 'relaxed';
  return transact(
    database,
    async (tx) => {
      const games = tx.objectStore('games');
      const overtaken: string[] = [];
      const changed: SavedGame[] = [];
      for (const write of writes) {
        const { saved } = write;
        const stored = await games.get(saved.id);
        const before = isSavedGame(stored) ? stored : undefined;
        if (isFromNewerRelease(stored) || (before && !follows(write, before))) {
          overtaken.push(saved.id);
        } else if (write.isLeft && isUntouched(saved)) {
          await games.delete(saved.id);
        } else if (!before || !isSameEnding(before, saved)) {
          await games.put(saved);
          if (changesResult(before, saved)) changed.push(saved);
        }
      }
      await fileResults(tx, changed);
      for (const store of ['state', 'settings'] as const) {
        for (const [key, value] of Object.entries(batch[store])) {
          await tx.objectStore(store).put(value, key);
        }
      }
      return { overtaken, changesResults: changed.length > 0 };
    },
    durability,
  );
}

function follows({ base, saved }: GameWrite, stored: SavedGame): boolean {
  return [base, progressOf(saved)].includes(progressOf(stored));
}

function isSameEnding(stored: SavedGame, saved: SavedGame): boolean {
  return stored.outcome !== 'open' && progressOf(stored) === progressOf(saved);
}
