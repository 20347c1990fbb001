// What the database has not taken yet is left in localStorage, which a closing page can still write.

import * as v from 'valibot';
import { isSavedGame, progressOf, type SavedGame } from '../../formats/saved-game.ts';
import { isFinal } from '../../session/attempt.ts';
import { type Batch, EMPTY_BATCH, type GameWrite, joinBatches, pathOf } from './batch.ts';
import { digestOf } from './ids.ts';
import { siteStorage, unlessBlocked } from './web-storage.ts';

const PREFIX = 'canfield-unsaved:';

const VALUES = v.record(v.string(), v.unknown());
const GAME_WRITE = v.looseObject({
  saved: v.custom<SavedGame>(isSavedGame),
  base: v.string(),
  via: v.optional(v.array(v.number())),
});
const ENTRY = v.object({
  games: v.record(v.string(), GAME_WRITE),
  state: VALUES,
  settings: VALUES,
  /** Journals of format 1 may lack the time. */
  at: v.optional(v.number()),
});
const ENTRIES = v.pipe(v.string(), v.parseJson(), v.array(ENTRY));

export interface Journal {
  readonly key: string;
  readonly text: string;
  readonly entries: v.InferOutput<typeof ENTRIES>;
}

/** With no batch, removes what this tab left. False if localStorage is blocked or full too. */
export function leaveJournal(tab: string, batch: Batch | undefined): boolean {
  return siteStorage.set(PREFIX + tab, batch && JSON.stringify([{ ...batch, at: Date.now() }]));
}

/** The oldest first. One that cannot be read, such as a newer release's, is left alone. */
export function findJournals(): Journal[] {
  return (unlessBlocked(() => Object.entries<string>(localStorage)) ?? [])
    .flatMap(([key, text]) => {
      const read = key.startsWith(PREFIX) ? v.safeParse(ENTRIES, text) : undefined;
      return read?.success ? { key, text, entries: read.output } : [];
    })
    .sort((a, b) => timeOf(a) - timeOf(b));
}

/** Spares one that its tab, still open, has added to. */
export function removeJournals(journals: readonly Journal[]): void {
  for (const { key, text } of journals) if (siteStorage.get(key) === text) siteStorage.set(key);
}

/** Makes one change out of the journals that earlier pages left. */
export async function recover(
  journals: readonly Journal[],
  readGame: (id: string) => Promise<unknown>,
): Promise<Batch> {
  const batches: Batch[] = journals.flatMap(({ entries }) => entries);
  const joined = batches.reduce(joinBatches, EMPTY_BATCH);
  const games: Record<string, GameWrite> = {};
  for (const id of Object.keys(joined.games)) {
    const writes = batches.flatMap((batch) => batch.games[id] ?? []);
    const write = lastWord(writes, await readGame(id));
    if (write) games[id] = write;
  }
  return { ...joined, games };
}

/** The latest save that carries on from the stored game, unless an earlier one has ended it for good. */
function lastWord(writes: readonly GameWrite[], stored: unknown): GameWrite | undefined {
  const isStored = isSavedGame(stored);
  const reached = new Set(isStored ? [digestOf(progressOf(stored))] : []);
  let last: GameWrite | undefined;
  for (const write of writes) {
    const path = pathOf(write);
    const carriesOn = !isStored || path.some((step) => reached.has(step));
    if (!carriesOn || (last && isFinal(last.saved))) continue;
    for (const step of path) reached.add(step);
    last = write;
  }
  return last && { ...last, via: [...reached] };
}

function timeOf({ entries }: Journal): number {
  const saves = entries.flatMap(({ games }) => Object.values(games));
  return entries[0]?.at ?? Math.max(0, ...saves.map(({ saved }) => saved.savedAt));
}
