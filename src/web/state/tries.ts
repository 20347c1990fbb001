// The tries at one deal, however each was reached.

import { keyOf } from '../../rules/position.ts';
import { type Attempt, type Help, startAttempt } from '../../session/attempt.ts';
import { positionOf, startSession } from '../../session/session.ts';
import { amongTries } from '../../session/tries.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/random-id.ts';

/** The same cards again, for no money. */
export function anotherTry({ session, level, day, copyOf }: Attempt): Attempt {
  const start = { ...session, opening: { ...session.opening }, turns: [], played: 0, undos: 0 };
  const mode = session.setUp ? 'practice' : day ? 'daily' : 'standard';
  return {
    ...startAttempt(randomId(), start, Date.now()),
    level,
    mode,
    day,
    ...(copyOf && { copyOf }),
  };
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

/** A set-up, marked as a copy if it has the very cards of a game whose deal can still be spoilt. */
export function asCopyOf(original: Attempt, setUp: Attempt): Attempt {
  const { session, isRepeat, outcome } = original;
  const [was, is] = [positionOf(session), setUp.session.opening];
  const isSame = was.game === is.game && was.rules === is.rules && keyOf(was) === keyOf(is);
  const copyOf = session.deal || original.copyOf;
  return isSame && copyOf && !isRepeat && outcome !== 'won' ? { ...setUp, copyOf } : setUp;
}

/** For help with a game that is over, is not the player's or is a copy: a try with no moves holds it. */
export async function noteHelpApart(archive: Archive, about: Attempt, help: Help): Promise<void> {
  const { table, opening, deal: own } = about.session;
  const deal = own || about.copyOf;
  if (!deal) return;
  const fresh = startAttempt(randomId(), startSession(table, deal, opening.rules), Date.now());
  const next = await withOtherTries(archive, fresh);
  if (next.isRepeat || next.sawSolution || (next.hints > 0 && !help.sawSolution)) return;
  const holder: Attempt = { ...next, ...help, mode: 'practice' };
  archive.save(holder, holder);
}
