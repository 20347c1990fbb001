import type { Backup } from '../../../formats/backup/backup.ts';
import type { OnProgress } from '../../../formats/backup/format.ts';
import * as words from '../../../text/compiled/saves.ts';
import { type Database, transact } from '../database.ts';
import { randomId } from '../ids.ts';
import { fileResults } from '../results.ts';
import { changesAnything, type ImportPreview, previewImport } from './preview.ts';
import { GAMES_AT_ONCE } from './stores.ts';

/**
 * Adds a backup to the store, wholly or not at all. It plans afresh, since another tab may have
 * played on while the player was being asked.
 */
export function mergeBackup(
  database: Database,
  backup: Backup,
  onTable?: string,
  onProgress: OnProgress = () => {},
): Promise<ImportPreview> {
  return transact(database, async (tx) => {
    const preview = await previewImport(tx, backup, onTable);
    if (!changesAnything(preview)) return preview;

    const games = [...preview.added, ...preview.advanced];
    const store = tx.objectStore('games');
    for (let from = 0; from < games.length; from += GAMES_AT_ONCE) {
      onProgress(from / games.length);
      await Promise.all(games.slice(from, from + GAMES_AT_ONCE).map((saved) => store.put(saved)));
    }
    await fileResults(tx, games);
    onProgress(1);
    for (const name of ['settings', 'state'] as const) {
      for (const [key, value] of preview[name]) await tx.objectStore(name).put(value, key);
    }
    const at = Date.now();
    const displaced = preview.displaced.map((value) => ({ value, reason: words.damaged, at }));
    for (const record of [...preview.damaged, ...displaced]) {
      await tx.objectStore('damaged').put(record, randomId());
    }
    return preview;
  });
}
