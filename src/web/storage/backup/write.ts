import {
  BACKUP_FORMAT,
  BACKUP_NAME,
  type Damaged,
  jsonOf,
  type OnProgress,
} from '../../../formats/backup/format.ts';
import { isObject } from '../../../input/typed.ts';
import type { Batch } from '../batch.ts';
import type { Database } from '../database.ts';
import { entriesOf } from '../database.ts';
import { GAMES_AT_ONCE, type Reading, startReading } from './stores.ts';

/**
 * Everything in the store, and what the browser has refused to keep there. `database` is undefined
 * when storage is blocked. Games go out unchecked, so that no fault can prevent an export.
 */
export async function writeBackup(
  database: Database | undefined,
  unsaved: Batch,
  onProgress: OnProgress = () => {},
): Promise<Blob> {
  const tx = database && startReading(database);
  const parts: BlobPart[] = [];
  for (const name of ['settings', 'state'] as const) {
    const stored = tx && Object.fromEntries(await entriesOf(tx.objectStore(name)));
    parts.push(lineOf(name, { ...stored, ...unsaved[name] }));
  }
  if (tx) {
    for await (const games of storedGames(tx, onProgress)) {
      const kept = games.filter((game) => !Object.hasOwn(unsaved.games, idOf(game)));
      // The browser may keep a blob on disk, and never does so with text.
      parts.push(new Blob(kept.map((game) => lineOf('game', game))));
    }
  }
  for (const { saved } of Object.values(unsaved.games)) parts.push(lineOf('game', saved));
  const damaged = (await tx?.objectStore('damaged').getAll()) ?? [];
  return fileOf(parts.concat(damaged.map(damagedLine)));
}

/** A backup of only these. */
export function writeDamaged(records: readonly Damaged[]): Blob {
  return fileOf(records.map(damagedLine));
}

async function* storedGames(tx: Reading, onProgress: OnProgress): AsyncGenerator<unknown[]> {
  const store = tx.objectStore('games');
  const ids = await store.getAllKeys();
  for (let from = 0; from < ids.length; from += GAMES_AT_ONCE) {
    onProgress(from / ids.length);
    yield await store.getAll(IDBKeyRange.lowerBound(ids[from]), GAMES_AT_ONCE);
  }
}

function idOf(game: unknown): string {
  return isObject(game) ? String(game.id) : '';
}

function lineOf(kind: string, value: unknown): string {
  return `,\n{"${kind}":${jsonOf(value)}}`;
}

function damagedLine({ value, reason, at }: Damaged): string {
  return `,\n{"damaged":${jsonOf(value)},"reason":${jsonOf(reason)},"at":${jsonOf(at)}}`;
}

/** The heading shares the first line with the bracket, and each entry has a line of its own. */
function fileOf(lines: readonly BlobPart[]): Blob {
  const heading = { backup: BACKUP_NAME, format: BACKUP_FORMAT, exportedAt: Date.now() };
  return new Blob([`[${jsonOf(heading)}`, ...lines, '\n]\n'], { type: 'application/json' });
}
