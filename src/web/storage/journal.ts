// A closing page cannot wait for IndexedDB, so it leaves its last changes in localStorage.
import { isObject } from '../../cards/input-error.ts';
import { isSavedGame } from '../../play/saved-game.ts';
import type { Batch } from './batch.ts';

const PREFIX = 'canfield-unsaved:';

/** With no batches, removes what this tab left. */
export function leaveJournal(tab: string, batches: readonly Batch[]): void {
  try {
    if (batches.length > 0) localStorage.setItem(PREFIX + tab, JSON.stringify(batches));
    else localStorage.removeItem(PREFIX + tab);
  } catch {
    // Blocked or full. The player has been warned if the database is too.
  }
}

/** Hands over what closed pages left, oldest first in each, and removes it once it is written. */
export async function replayJournals(write: (batch: Batch) => Promise<unknown>): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const batches = parseJournal(localStorage.getItem(key));
    if (!batches) continue;
    for (const batch of batches) await write(batch);
    localStorage.removeItem(key);
  }
}

/** Undefined for a journal that this release cannot read, such as a newer one's. */
function parseJournal(text: string | null): Batch[] | undefined {
  try {
    const batches: Batch[] = JSON.parse(text ?? '');
    const isSound = ({ games, state, settings }: Batch): boolean =>
      isObject(state) &&
      isObject(settings) &&
      Object.values(games).every(({ saved }) => isSavedGame(saved));
    return batches.every(isSound) ? batches : undefined;
  } catch {
    return undefined;
  }
}
