// Makes one change out of the journals that earlier pages left.

import { isSavedGame, progressOf } from '../../formats/saved-game.ts';
import { isObject } from '../../input/typed.ts';
import { isFinal } from '../../session/attempt.ts';
import { type Batch, EMPTY_BATCH, type GameWrite, joinBatches, pathOf } from './batch.ts';
import { digestOf } from './digest.ts';
import type { Journals } from './journal.ts';

/** Journals of format 1 may lack the time. */
type Entry = Batch & { readonly at?: number };

export interface Recovered {
  readonly batch: Batch;
  /** The journals that it stands for. One that cannot be read, such as a newer release's, is left. */
  readonly sources: Journals;
}

export async function recover(
  journals: Journals,
  readGame: (id: string) => Promise<unknown>,
): Promise<Recovered> {
  const sources = journals.filter(([, text]) => parseJournal(text));
  const batches = sources
    .map(([, text]) => parseJournal(text) as Entry[])
    .sort((a, b) => timeOf(a) - timeOf(b))
    .flat();
  const joined = batches.reduce(joinBatches, EMPTY_BATCH);
  const games: Record<string, GameWrite> = {};
  for (const id of Object.keys(joined.games)) {
    const writes = batches.flatMap((batch) => batch.games[id] ?? []);
    const write = lastWord(writes, await readGame(id));
    if (write) games[id] = write;
  }
  return { batch: { ...joined, games }, sources };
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

function timeOf(journal: readonly Entry[]): number {
  const saves = journal.flatMap(({ games }) => Object.values(games));
  return journal[0]?.at ?? Math.max(0, ...saves.map(({ saved }) => saved.savedAt));
}

function parseJournal(text: string): Entry[] | undefined {
  try {
    const entries: Entry[] = JSON.parse(text);
    const isSound = ({ games, state, settings }: Entry): boolean =>
      isObject(state) &&
      isObject(settings) &&
      Object.values(games).every(
        ({ saved, base, via = [] }) =>
          isSavedGame(saved) && typeof base === 'string' && Array.isArray(via),
      );
    return entries.every(isSound) ? entries : undefined;
  } catch {
    return undefined;
  }
}
