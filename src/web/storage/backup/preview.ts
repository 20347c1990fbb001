import * as v from 'valibot';
import type { Backup } from '../../../formats/backup/backup.ts';
import { type Damaged, jsonOf } from '../../../formats/backup/format.ts';
import { mergeDealt, supersedes } from '../../../formats/backup/precedence.ts';
import { type Draft, isSameLie, SAVED_DRAFT, type SavedDraft } from '../../../formats/draft.ts';
import {
  mergeProgress,
  newsIn,
  PROGRESS_KEY,
  parseProgress,
} from '../../../formats/puzzle-progress.ts';
import {
  DRAFT_PREFIX,
  isFromNewerRelease,
  isSavedGame,
  isUntouched,
  resultOf,
  type SavedGame,
} from '../../../formats/saved-game.ts';
import { DEALT } from '../../../formats/settings.ts';
import { takingsOf } from '../../../stats/bankroll.ts';
import { entriesOf } from '../database.ts';
import { GAMES_AT_ONCE, type Reading } from './stores.ts';

/** What importing a backup changes. */
export interface ImportPreview {
  /** Games that this device lacks, and games that are further on in the file. */
  readonly added: readonly SavedGame[];
  readonly advanced: readonly SavedGame[];
  /** How many of the latter were given up here, and so lose that result. */
  readonly lossesReplaced: number;
  /** The change to the bankroll, in dollars. */
  readonly takings: number;
  /** The game on the table is further on in the file, and is left as it is. */
  readonly sparesTable: boolean;
  /** How many puzzles are new here, or newly solved. */
  readonly puzzles: number;
  /** How many drafts are new here, or further on. */
  readonly drafts: number;
  readonly settings: ReadonlyMap<string, unknown>;
  /** The file's, if this device takes it up. It is not in the database, so the caller adds it. */
  readonly language?: string;
  readonly state: ReadonlyMap<string, unknown>;
  readonly damaged: readonly Damaged[];
  /** Damaged records of this device, whose places are taken by sound games from the file. */
  readonly displaced: readonly unknown[];
}

/** The state follows the games, and is no reason by itself to import. */
export function changesAnything(preview: ImportPreview): boolean {
  const { added, advanced, puzzles, drafts, settings, damaged, language } = preview;
  return (
    !!language ||
    added.length + advanced.length + puzzles + drafts + settings.size + damaged.length > 0
  );
}

/** `onTable` is the id of a game that must stay as it is. */
export async function previewImport(
  tx: Reading,
  backup: Backup,
  onTable?: string,
): Promise<ImportPreview> {
  const settings = await entriesOf(tx.objectStore('settings'));
  const state = await entriesOf(tx.objectStore('state'));
  const newState = lacking(backup.state, state);
  const dealt = state.get('dealt');
  if (backup.dealt)
    newState.set('dealt', v.is(DEALT, dealt) ? mergeDealt(backup.dealt, dealt) : backup.dealt);
  const progress = parseProgress(state.get(PROGRESS_KEY));
  const merged = mergeProgress(backup.puzzles, progress);
  const puzzles = newsIn(merged, progress);
  if (puzzles > 0) newState.set(PROGRESS_KEY, merged);
  const drafts = backup.drafts.flatMap((saved) => draftToAdd(saved, state) ?? []);
  for (const saved of drafts) newState.set(DRAFT_PREFIX + saved.id, saved);

  const records = await tx.objectStore('damaged').getAll();
  const known = new Set(records.map(({ value }) => jsonOf(value)));
  const damaged = backup.damaged.filter(({ value }) => known.size < known.add(jsonOf(value)).size);
  return {
    ...(await previewGames(tx, backup, onTable)),
    puzzles,
    drafts: drafts.length,
    settings: lacking(backup.settings, settings),
    state: newState,
    damaged,
  };
}

async function previewGames(
  tx: Reading,
  { games }: Backup,
  onTable: string | undefined,
): Promise<Omit<ImportPreview, 'puzzles' | 'drafts' | 'settings' | 'state' | 'damaged'>> {
  const store = tx.objectStore('games');
  const ids = new Set(await store.getAllKeys());
  const begun = [...games.values()].filter((saved) => !isUntouched(saved));
  const added = begun.filter(({ id }) => !ids.has(id));
  const shared = begun.filter(({ id }) => ids.has(id));
  const advanced: SavedGame[] = [];
  const displaced: unknown[] = [];
  let lossesReplaced = 0;
  let takings = 0;
  let sparesTable = false;

  for (let from = 0; from < shared.length; from += GAMES_AT_ONCE) {
    const some = shared.slice(from, from + GAMES_AT_ONCE);
    const stored = await Promise.all(some.map(({ id }) => store.get(id)));
    for (const [index, theirs] of some.entries()) {
      const ours = stored[index];
      if (isFromNewerRelease(ours)) continue;
      if (!isSavedGame(ours)) {
        displaced.push(ours);
        added.push(theirs);
      } else if (supersedes(theirs, ours)) {
        sparesTable ||= theirs.id === onTable;
        if (theirs.id === onTable) continue;
        advanced.push(theirs);
        if (resultOf(ours)?.outcome === 'lost' && theirs.outcome !== 'lost') lossesReplaced++;
        takings -= takingsFrom(ours);
      }
    }
  }
  for (const saved of [...added, ...advanced]) takings += takingsFrom(saved);
  return { added, advanced, lossesReplaced, takings, sparesTable, displaced };
}

/** A copy replaces one that it continues. A later one that went another way goes beside it. */
function draftToAdd(
  theirs: SavedDraft,
  state: ReadonlyMap<string, unknown>,
): SavedDraft | undefined {
  const ours = state.get(DRAFT_PREFIX + theirs.id);
  if (!v.is(SAVED_DRAFT, ours)) return theirs;
  const at = theirs.steps.findLastIndex((step) => isSameLie(step, ours.steps.at(-1) as Draft));
  if (at >= 0) return at < theirs.steps.length - 1 ? theirs : undefined;
  if (theirs.savedAt <= ours.savedAt) return undefined;
  return draftToAdd({ ...theirs, id: `${theirs.id}+` }, state);
}

function takingsFrom(saved: SavedGame): number {
  const result = saved.mode === 'casino' && resultOf(saved);
  return result ? takingsOf(result) : 0;
}

function lacking(
  theirs: ReadonlyMap<string, unknown>,
  ours: ReadonlyMap<string, unknown>,
): Map<string, unknown> {
  return new Map([...theirs].filter(([key]) => !ours.has(key)));
}
