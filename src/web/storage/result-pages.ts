// The statistics read a summary of each game, kept in pages so that years of play load at once.

import { resultOf, type SavedGame } from '../../formats/saved-game.ts';
import type { Result } from '../../stats/result.ts';
import type { PageKey, Transaction } from './database.ts';
import { digestOf } from './digest.ts';

const PAGES = 128;

/** The page follows from the id, so a result is found again without an index. */
export function pageKeyOf(game: string, { mode, id }: Pick<Result, 'mode' | 'id'>): PageKey {
  return [game, mode, digestOf(id) % PAGES];
}

/** Whether a save changes what the statistics know of a game. */
export function changesResult(before: SavedGame | undefined, after: SavedGame): boolean {
  return JSON.stringify(before && resultOf(before)) !== JSON.stringify(resultOf(after));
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
