import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { expect, vi } from 'vitest';
import { resultOf } from '../../../src/formats/saved-game.ts';
import { bankrollOf } from '../../../src/stats/bankroll.ts';
import { mergeBackup } from '../../../src/web/storage/backup/merge.ts';
import { readBackup } from '../../../src/web/storage/backup/read.ts';
import { writeBackup } from '../../../src/web/storage/backup/write.ts';
import { EMPTY_BATCH, writeBatch } from '../../../src/web/storage/batch.ts';
import { openDatabase } from '../../../src/web/storage/database.ts';

export const read = (content) => readBackup(new Blob([content]));
const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id));

/** A store of its own, in which these games have been played. */
export async function device(games = [], rest = {}) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const database = await openDatabase(() => {});
  const writes = Object.fromEntries(games.map((saved) => [saved.id, { saved, base: '' }]));
  await writeBatch(database, { ...EMPTY_BATCH, games: writes, ...rest });
  const results = async () => (await database.getAll('results')).flat();
  return {
    database,
    exportText: async (unsaved = EMPTY_BATCH) => (await writeBackup(database, unsaved)).text(),
    importText: async (text, ...more) => mergeBackup(database, await read(text), ...more),
    bankroll: async () => bankrollOf(await results()),

    /** The games, after checking that the results are exactly theirs. */
    async games() {
      const stored = await database.getAll('games');
      expect(byId(await results())).toEqual(byId(stored.flatMap((saved) => resultOf(saved) ?? [])));
      return stored;
    },

    async everything() {
      const dump = (name) => Promise.all([database.getAllKeys(name), database.getAll(name)]);
      return Promise.all([...database.objectStoreNames].map(dump));
    },
  };
}
