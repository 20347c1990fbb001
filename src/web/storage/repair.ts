import { isFromNewerRelease, isSavedGame, type SavedGame } from '../../formats/saved-game.ts';
import * as words from '../../text/compiled/saves.ts';
import { type Database, type Transaction, transact } from './database.ts';
import { fileResults, pageKeyOf } from './result-pages.ts';

const GAMES_AT_ONCE = 5000;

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
export function rebuildResults(database: Database): Promise<void> {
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
