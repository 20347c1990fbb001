// Everything that the player has begun and not finished. It follows from the store alone.

import type { SavedGame } from '../../formats/saved-game.ts';
import { type Attempt, endAttempt } from '../../session/attempt.ts';
import type { Archive } from '../storage/archive.ts';
import { type DraftSummary, listDrafts } from './drafts.ts';
import { type Dealing, newGame } from './new-games.ts';
import type { Parts } from './services.ts';
import { withOtherTries } from './tries.ts';

export type Unfinished = SavedGame | DraftSummary;

export function isDraft(entry: Unfinished): entry is DraftSummary {
  return 'entered' in entry;
}

/** The one on the table, and then the latest first. */
export async function listUnfinished(parts: Parts<'archive' | 'inPlay'>): Promise<Unfinished[]> {
  const { archive, inPlay } = parts;
  const entries = (await Promise.all([archive.unfinished(), listDrafts(archive)])).flat();
  const timeOf = ({ id, savedAt }: Unfinished): number =>
    id === inPlay.attempt.id ? Number.MAX_SAFE_INTEGER : savedAt;
  return entries.sort((a, b) => timeOf(b) - timeOf(a));
}

/** As it would be on the table. Throws InputError if it is damaged. */
export async function readUnfinished(archive: Archive, id: string): Promise<Attempt | undefined> {
  const stored = await archive.attempt(id);
  return stored && withOtherTries(archive, stored);
}

/** Gives a game up, or cashes it out. A game that is given up does not stay on the table. */
export async function giveUp(parts: Dealing, id: string): Promise<void> {
  const { archive, inPlay, switcher } = parts;
  if (id === inPlay.attempt.id) {
    const wasStaked = inPlay.isStaked.value;
    inPlay.amend(endAttempt(inPlay.attempt, Date.now()));
    if (!wasStaked) await newGame(parts);
  } else {
    const stored = await archive.attempt(id);
    if (!stored) return;
    archive.save(stored, endAttempt(await withOtherTries(archive, stored), Date.now()));
  }
  if (switcher.last.value === id) switcher.last.value = undefined;
  await archive.flushed();
}
