// Finds games by how they stand and when they were saved, so that no pointer can lose one.

import { isBegun, isSavedGame, type SavedGame } from '../../formats/saved-game.ts';
import type { Database } from './database.ts';

export function readOpen(database: Database): Promise<unknown[]> {
  return database.getAllFromIndex('games', 'outcome', 'open');
}

/** The two that were played last. A backup may bring games from a clock that runs ahead. */
export async function readLatest(database: Database): Promise<SavedGame[]> {
  const latest: SavedGame[] = [];
  const index = database.transaction('games').store.index('savedAt');
  let cursor = await index.openCursor(IDBKeyRange.upperBound(Date.now() + 1000), 'prev');
  for (; cursor && latest.length < 2; cursor = await cursor.continue())
    if (isSavedGame(cursor.value) && isBegun(cursor.value)) latest.push(cursor.value);
  return latest;
}
