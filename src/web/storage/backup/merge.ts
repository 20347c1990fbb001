import type { SavedGame } from '../../../play/saved-game.ts';
import { type Database, transact } from '../database.ts';
import { randomId } from '../random-id.ts';
import { fileResults, pageKeyOf } from '../result-pages.ts';
import type { Backup, OnProgress } from './format.ts';
import { changesAnything, type Plan, planImport } from './plan.ts';

/**
 * Adds a backup to the store, wholly or not at all. It plans afresh, since another tab may have
 * played on while the player was being asked.
 */
export function mergeBackup(
  database: Database,
  backup: Backup,
  onTable?: string,
  onProgress: OnProgress = () => {},
): Promise<Plan> {
  return transact(database, async (tx) => {
    const plan = await planImport(tx, backup, onTable);
    if (!changesAnything(plan)) return plan;

    const games = [...plan.added, ...plan.advanced];
    const store = tx.objectStore('games');
    let written = 0;
    for (const page of byPage(games)) {
      await Promise.all(page.map((saved) => store.put(saved)));
      await fileResults(tx, page);
      written += page.length;
      onProgress(written / games.length);
    }
    for (const name of ['settings', 'state'] as const) {
      for (const [key, value] of plan[name]) await tx.objectStore(name).put(value, key);
    }
    const at = Date.now();
    const displaced = plan.displaced.map((value) => ({ value, reason: 'it is damaged', at }));
    for (const record of [...plan.damaged, ...displaced]) {
      await tx.objectStore('damaged').put(record, randomId());
    }
    return plan;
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
