// The file is promised to every later release: see docs/developers/backup.md before changing it.

import type { SavedDraft } from '../draft.ts';
import type { PuzzleProgress } from '../puzzle-progress.ts';
import type { SavedGame } from '../saved-game.ts';
import type { Dealt } from '../settings.ts';

export const BACKUP_NAME = 'canfield';
export const BACKUP_FORMAT = 2;

export const MAX_BACKUP_BYTES = 2_000_000_000;
export const MAX_ENTRIES = 1_000_000;
export const MAX_GAME_MOVES = 1_000_000;
/** In each of `settings` and `state`. The page reads the settings at every start. */
export const MAX_KEYS = 1000;

/** A record that could not be opened, kept as it was found. */
export interface Damaged {
  readonly value: unknown;
  readonly reason: string;
  readonly at: number;
}

/** What a file holds, once it has been checked. */
export interface Backup {
  readonly exportedAt: number;
  /** By id. Each has been replayed through the rules. */
  readonly games: ReadonlyMap<string, SavedGame>;
  readonly settings: ReadonlyMap<string, unknown>;
  /** Written among the settings, though the page keeps it apart from them. */
  readonly language: string | undefined;
  readonly dealt: Dealt | undefined;
  /** Each mistake has been replayed too, and may be listed twice. */
  readonly puzzles: PuzzleProgress;
  readonly drafts: readonly SavedDraft[];
  /** The rest of the `state` store, such as which game is on each table. */
  readonly state: ReadonlyMap<string, unknown>;
  /** Those that had been set aside, and the games and mistakes in which checking found a fault. */
  readonly damaged: readonly Damaged[];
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
