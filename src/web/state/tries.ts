// The tries at one deal, however each was reached.

import { type Attempt, type Help, startAttempt } from '../../session/attempt.ts';
import { amongTries } from '../../session/tries.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/random-id.ts';

/** The same cards again, for no money. */
export function anotherTry({ session, level, day }: Attempt): Attempt {
  const start = { ...session, opening: { ...session.opening }, turns: [], played: 0, undos: 0 };
  const mode = session.setUp ? 'practice' : day ? 'daily' : 'standard';
  return { ...startAttempt(randomId(), start, Date.now()), level, mode, day };
}

/** Reads the stored ones, and gives what they make of a try, which may have moved on meanwhile. */
export async function readTries(
  archive: Archive,
  { session: { opening, deal } }: Attempt,
): Promise<(attempt: Attempt) => Attempt> {
  // A position that was set up has no number, and never counts.
  const tries = deal ? await archive.gamesOn(opening.game, opening.rules, deal) : [];
  return (attempt) => amongTries(attempt, tries);
}

export async function withOtherTries(archive: Archive, attempt: Attempt): Promise<Attempt> {
  return (await readTries(archive, attempt))(attempt);
}

/** For help with a game that is over or is not the player's: a try with no moves holds it. */
export async function noteHelpApart(archive: Archive, about: Attempt, help: Help): Promise<void> {
  if (about.session.setUp) return;
  const next = await withOtherTries(archive, anotherTry(about));
  if (next.isRepeat || next.sawSolution || (next.hints > 0 && !help.sawSolution)) return;
  const holder: Attempt = { ...next, ...help, mode: 'practice', day: null };
  archive.save(holder, holder);
}
