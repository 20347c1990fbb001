// The statistics read a summary of each game, kept in pages so that years of play load at once.

import {
  isFromNewerRelease,
  isSavedGame,
  resultOf,
  type SavedGame,
} from '../../formats/saved-game.ts';
import { isObject } from '../../input/typed.ts';
import type { Mode } from '../../session/attempt.ts';
import type { Result } from '../../stats/result.ts';
import { isFinished } from '../../stats/result.ts';
import * as words from '../../text/compiled/saves.ts';
import { type Database, type PageKey, type Transaction, transact } from './database.ts';
import { digestOf } from './ids.ts';

const PAGES = 128;
const GAMES_AT_ONCE = 5000;

/** The page follows from the id, so a result is found again without an index. */
export function pageKeyOf(game: string, { mode, id }: Pick<Result, 'mode' | 'id'>): PageKey {
  return [game, mode, digestOf(id) % PAGES];
}

/** Brings the pages into step with games that are being written in the same transaction. */
export async function fileResults(tx: Transaction, games: Iterable<SavedGame>): Promise<void> {
  const pages = new Map<string, { key: PageKey; results: Map<string, Result> }>();
  for (const saved of games) {
    const result = resultOf(saved);
    if (!result) continue;
    const key = pageKeyOf(saved.game, result);
    const page = pages.get(key.join()) ?? { key, results: new Map() };
    pages.set(key.join(), page);
    page.results.set(result.id, result);
  }
  const store = tx.objectStore('results');
  for (const { key, results } of pages.values()) {
    const stored = (await store.get(key)) ?? [];
    // A damaged page is left for the next reader, who rebuilds it from the games.
    if (!Array.isArray(stored)) continue;
    await store.put([...stored.filter((row) => !results.has(row?.id)), ...results.values()], key);
  }
}

/** The results of one game, in no order. */
export async function readResults(
  database: Database,
  game: string,
  mode?: Mode,
): Promise<Result[]> {
  const prefix = mode ? [game, mode] : [game];
  // A list sorts after every number and string.
  const range = IDBKeyRange.bound(prefix, [...prefix, []]);
  const pages = await database.getAll('results', range);
  if (pages.every(isSoundPage)) return pages.flat();
  await rebuildResults(database);
  return (await database.getAll('results', range)).flat();
}

/**
 * The games that no result says are over. An index would be quicker, but a browser takes seconds to
 * add one to a long history, and the page could not open its game meanwhile.
 */
export async function readWithoutEnding(database: Database): Promise<unknown[]> {
  const tx = database.transaction(['games', 'results']);
  const games = tx.objectStore('games');
  const [ids, pages] = await Promise.all([games.getAllKeys(), tx.objectStore('results').getAll()]);
  const results = pages.filter(isSoundPage).flat();
  const over = new Set(results.filter(isFinished).map(({ id }) => id));
  return Promise.all(ids.filter((id) => !over.has(id)).map((id) => games.get(id)));
}

/** Comparing the times in one array, and not in each result, halves the time to sort a long history. */
export function oldestFirst(results: readonly Result[]): Result[] {
  const times = new Float64Array(results.map(({ at }) => at));
  return results
    .map((_, index) => index)
    .sort((a, b) => (times[a] as number) - (times[b] as number))
    .map((index) => results[index] as Result);
}

function isSoundPage(page: unknown): boolean {
  return Array.isArray(page) && page.every(isSoundResult);
}

/** By hand, as a schema would take most of a second over 100,000 of them. */
function isSoundResult(row: unknown): boolean {
  return (
    isObject(row) &&
    typeof row.id === 'string' &&
    typeof row.rules === 'string' &&
    typeof row.outcome === 'string' &&
    Number.isFinite(row.deal) &&
    Number.isFinite(row.cards) &&
    Number.isFinite(row.moves) &&
    Number.isFinite(row.elapsedMs) &&
    Number.isFinite(row.at)
  );
}

/** Moves a game that cannot be opened to where it can be exported, and takes its result away. */
export function setAside(database: Database, id: string, reason: string): Promise<void> {
  return transact(database, async (tx) => {
    const value = await tx.objectStore('games').get(id);
    if (value === undefined) return;
    await moveToDamaged(tx, id, value, reason);
    const results = tx.objectStore('results');
    // Its game and mode may be what is damaged, but the page's number follows from the id alone.
    const [, , number] = pageKeyOf('', { mode: 'standard', id });
    for (const key of await results.getAllKeys()) {
      const page = key[2] === number && (await results.get(key));
      if (!Array.isArray(page)) continue;
      const others = page.filter((row) => row?.id !== id);
      await results.put(others, key);
    }
  });
}

/** Works out every result afresh from the games, and sets aside those that are damaged. */
function rebuildResults(database: Database): Promise<void> {
  return transact(database, async (tx) => {
    await tx.objectStore('results').clear();
    const games = tx.objectStore('games');
    let range: IDBKeyRange | undefined;
    while (true) {
      const ids = await games.getAllKeys(range, GAMES_AT_ONCE);
      if (ids.length === 0) return;
      const sound: SavedGame[] = [];
      for (const [index, value] of (await games.getAll(range, GAMES_AT_ONCE)).entries()) {
        if (isSavedGame(value)) sound.push(value);
        else if (!isFromNewerRelease(value))
          await moveToDamaged(tx, ids[index] as string, value, words.damaged);
      }
      await fileResults(tx, sound);
      range = IDBKeyRange.lowerBound(ids.at(-1), true);
    }
  });
}

async function moveToDamaged(
  tx: Transaction,
  id: string,
  value: unknown,
  reason: string,
): Promise<void> {
  const at = Date.now();
  await tx.objectStore('damaged').put({ value, reason, at }, `${id} ${at}`);
  await tx.objectStore('games').delete(id);
}
