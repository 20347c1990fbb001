import type { Backup, OnProgress } from '../../../formats/backup/format.ts';
import type { SavedGame } from '../../../formats/saved-game.ts';
import * as words from '../../../text/compiled/saves.ts';
import { type Database, transact } from '../database.ts';
import { randomId } from '../ids.ts';
import { fileResults, pageKeyOf } from '../results.ts';
import { changesAnything, type ImportPreview, previewImport } from './preview.ts';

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
    let written = 0;
    for (const page of byPage(games)) {
      await Promise.all(page.map((saved) => store.put(saved)));
      await fileResults(tx, page);
      written += page.length;
      onProgress(written / games.length);
    }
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

/** So that each page of results is read and written once. */
function byPage(games: readonly SavedGame[]): Iterable<SavedGame[]> {
  const pages = new Map<string, SavedGame[]>();
  for (const saved of games) {
    const [, , number] = pageKeyOf(saved.game, { id: saved.id, mode: 'standard' });
    const key = `${saved.game} ${saved.mode} ${number}`;
    const page = pages.get(key) ?? [];
    pages.set(key, page);
    page.push(saved);
  }
  return pages.values();
}
