// The file is promised to every later release: see docs/developers/backup.md before changing it.

export const BACKUP_NAME = 'canfield';
export const BACKUP_FORMAT = 3;

export const MAX_BACKUP_BYTES = 2_000_000_000;
export const MAX_ENTRIES = 1_000_000;
/** In each of `settings` and `state`. The page reads the settings at every start. */
export const MAX_KEYS = 1000;

/** A record that could not be opened, kept as it was found. */
export interface Damaged {
  readonly value: unknown;
  readonly reason: string;
  readonly at: number;
}

/** Hears how much of a long job is done, from 0 to 1. It may throw, to stop the job. */
export type OnProgress = (share: number) => void;

/** The store can hold what JSON cannot, and a damaged record might. */
export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return JSON.stringify(String(value));
  }
}
