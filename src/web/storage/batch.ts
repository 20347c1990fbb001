import {
  DRAFT_PREFIX,
  isFromNewerRelease,
  isSavedGame,
  isUntouched,
  progressOf,
  resultOf,
  type SavedGame,
} from '../../formats/saved-game.ts';
import { amongTries } from '../../session/attempt.ts';
import { type Database, type Transaction, transact } from './database.ts';
import { digestOf } from './ids.ts';
import { fileResults } from './results.ts';

export interface GameWrite {
  readonly saved: SavedGame;
  /** The progress that this follows from. If the store holds another, some other tab got there first. */
  readonly base: string;
  /** Digests of the steps since, any of which may have reached the store through a journal. */
  readonly via?: readonly number[];
  /** The game has left the table, so it need not be kept if nothing happened in it. */
  readonly isLeft?: boolean;
}

/** Changes that are written together or not at all. Plain JSON, so that a closing page can leave it behind. */
export interface Batch {
  readonly games: Readonly<Record<string, GameWrite>>;
  /** Null deletes a key. */
  readonly state: Readonly<Record<string, unknown>>;
  readonly settings: Readonly<Record<string, unknown>>;
}

export const EMPTY_BATCH: Batch = { games: {}, state: {}, settings: {} };

export function joinBatches(earlier: Batch, later: Partial<Batch>): Batch {
  const games = { ...earlier.games };
  for (const [id, write] of Object.entries(later.games ?? {})) {
    const before = games[id];
    const via = before && [...new Set([...pathOf(before), ...pathOf(write)])];
    games[id] = before ? { ...write, base: before.base, via } : write;
  }
  return {
    games,
    state: { ...earlier.state, ...later.state },
    settings: { ...earlier.settings, ...later.settings },
  };
}

/** Every state of the game that a write may be laid over. */
export function pathOf({ base, via = [], saved }: GameWrite): number[] {
  return [...via, digestOf(base), digestOf(progressOf(saved))];
}

/**
 * For a page that started without sight of the store. The deal that it made up must not take the
 * place of the player's own game unless they play it, nor its order of deals that of theirs.
 */
export function playedOnly({ games, state, settings }: Batch): Batch {
  const played = Object.entries(games).filter(([, { saved }]) => !isUntouched(saved));
  const naming = Object.entries(state).filter(
    ([key, value]) => key.startsWith(DRAFT_PREFIX) || played.some(([id]) => id === value),
  );
  return { games: Object.fromEntries(played), state: Object.fromEntries(naming), settings };
}

export interface Written {
  /** The games that were left as another tab had saved them. */
  readonly overtaken: readonly string[];
  /** A win turned out to be aided, shown or a repeat. */
  readonly isAmended: boolean;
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
      let isAmended = false;
      for (const write of writes) {
        const { saved } = write;
        const stored = await games.get(saved.id);
        const before = isSavedGame(stored) ? stored : undefined;
        if (isFromNewerRelease(stored) || (before && !follows(write, before))) {
          overtaken.push(saved.id);
        } else if (write.isLeft && isUntouched(saved)) {
          await games.delete(saved.id);
        } else if (!before || !isSameEnding(before, saved)) {
          const kept = await settled(tx, saved);
          await games.put(kept);
          if (kept !== saved) isAmended = true;
          if (changesResult(before, kept)) changed.push(kept);
        }
      }
      await fileResults(tx, changed);
      for (const store of ['state', 'settings'] as const) {
        for (const [key, value] of Object.entries(batch[store])) {
          if (value === null) await tx.objectStore(store).delete(key);
          else await tx.objectStore(store).put(value, key);
        }
      }
      return { overtaken, isAmended, changesResults: changed.length > 0 };
    },
    durability,
  );
}

/** The table may not have heard of another try at the deal, so a win is judged as it is stored. */
async function settled(tx: Transaction, saved: SavedGame): Promise<SavedGame> {
  const { game, rules, deal, mode, outcome } = saved;
  if (outcome !== 'won' || mode === 'casino' || !deal) return saved;
  const tries = await tx.objectStore('games').index('deal').getAll([game, rules, deal]);
  return amongTries(saved, tries.filter(isSavedGame));
}

function follows(write: GameWrite, stored: SavedGame): boolean {
  return pathOf(write).includes(digestOf(progressOf(stored)));
}

/** Whether a save changes what the statistics know of a game. */
function changesResult(before: SavedGame | undefined, after: SavedGame): boolean {
  return JSON.stringify(before && resultOf(before)) !== JSON.stringify(resultOf(after));
}

function isSameEnding(stored: SavedGame, saved: SavedGame): boolean {
  return stored.outcome !== 'open' && progressOf(stored) === progressOf(saved);
}
