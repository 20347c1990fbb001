import type { Damaged } from '../../../formats/backup/format.ts';
import type { Database } from '../database.ts';

/** What this device keeps for the player. */
export interface Holdings {
  readonly finished: number;
  readonly unfinished: number;
  readonly damaged: readonly Damaged[];
  /** Undefined if the browser does not say. */
  readonly bytes: number | undefined;
  /** Whether the browser has promised not to clear it to make room. */
  readonly isPersistent: boolean;
}

export async function readHoldings(database: Database): Promise<Holdings> {
  const [pages, damaged, estimate, isPersistent] = await Promise.all([
    database.getAll('results'),
    database.getAll('damaged'),
    // A page served over plain HTTP has no `navigator.storage`.
    navigator.storage?.estimate?.().catch(() => undefined),
    navigator.storage?.persisted?.().catch(() => false),
  ]);
  const results = pages.flat();
  const unfinished = results.filter((result) => result?.outcome === 'open').length;
  return {
    finished: results.length - unfinished,
    unfinished,
    damaged: damaged.sort((a, b) => b.at - a.at),
    bytes: estimate?.usage,
    isPersistent: isPersistent ?? false,
  };
}
