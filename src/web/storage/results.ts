import { resultOf, type SavedGame } from '../../formats/saved-game.ts';
import { isObject } from '../../input/typed.ts';
import type { Mode } from '../../session/attempt.ts';
import type { Result } from '../../stats/result.ts';
import { isFinished } from '../../stats/statistics.ts';
import type { Database } from './database.ts';
import { rebuildResults } from './repair.ts';

/** Oldest first. Games that are still to be written take the place of their stored results. */
export async function readResults(
  database: Database | undefined,
  unsaved: readonly SavedGame[],
  game: string,
  mode: Mode | undefined,
): Promise<Result[]> {
  const stored = database ? await storedResults(database, mode ? [game, mode] : [game]) : [];
  const ids = new Set(unsaved.map(({ id }) => id));
  const results = ids.size === 0 ? stored : stored.filter(({ id }) => !ids.has(id));
  for (const saved of unsaved) {
    const isWanted = saved.game === game && (mode ?? saved.mode) === saved.mode;
    const result = isWanted && resultOf(saved);
    if (result) results.push(result);
  }
  return oldestFirst(results);
}

/**
 * The games that no result says are over. An index would be quicker, but a browser takes seconds to
 * add one to a long history, and the page could not open its game meanwhile.
 */
export async function readWithoutEnding(database: Database): Promise<unknown[]> {
  const tx = database.transaction(['games', 'results']);
  const games = tx.objectStore('games');
  const [ids, pages] = await Promise.all([games.getAllKeys(), tx.objectStore('results').getAll()]);
  const over = new Set(
    pages
      .filter(isSoundPage)
      .flat()
      .filter(isFinished)
      .map(({ id }) => id),
  );
  return Promise.all(ids.filter((id) => !over.has(id)).map((id) => games.get(id)));
}

/** Comparing the times in one array, and not in each result, halves the time to sort a long history. */
function oldestFirst(results: readonly Result[]): Result[] {
  const times = new Float64Array(results.map(({ at }) => at));
  return results
    .map((_, index) => index)
    .sort((a, b) => (times[a] as number) - (times[b] as number))
    .map((index) => results[index] as Result);
}

async function storedResults(database: Database, prefix: readonly string[]): Promise<Result[]> {
  // A list sorts after every number and string.
  const range = IDBKeyRange.bound(prefix, [...prefix, []]);
  const pages = await database.getAll('results', range);
  if (pages.every(isSoundPage)) return pages.flat();
  await rebuildResults(database);
  return (await database.getAll('results', range)).flat();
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
