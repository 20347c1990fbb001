// Starts a try at a deal, and ties it to the others at that deal, however each was reached.

import type { SavedGame } from '../../formats/saved-game.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { keyOf } from '../../rules/position.ts';
import { type Attempt, amongTries, type Help, startAttempt } from '../../session/attempt.ts';
import { positionOf, type Session, startSession } from '../../session/session.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/ids.ts';

/** A standard game that starts now, unless `kind` says otherwise. */
export function newAttempt(session: Session, kind?: Partial<Attempt>): Attempt {
  return { ...startAttempt(randomId(), session, Date.now()), ...kind };
}

export function freshAttempt(
  table: TableGame,
  rules: string,
  deal: number,
  kind?: Partial<Attempt>,
): Attempt {
  return newAttempt(startSession(table, deal, rules), kind);
}

/** The same cards again, for no money. */
export function anotherTry({ session, level, day, copyOf }: Attempt): Attempt {
  const start = { ...session, opening: { ...session.opening }, turns: [], played: 0, undos: 0 };
  const mode = session.setUp ? 'practice' : day ? 'daily' : 'standard';
  return newAttempt(start, { level, mode, day, ...(copyOf && { copyOf }) });
}

/** The stored tries at a session's deal. A position that was set up has no number, and never counts. */
export async function triesAt(archive: Archive, { opening, deal }: Session): Promise<SavedGame[]> {
  return deal ? archive.gamesOn(opening.game, opening.rules, deal) : [];
}

export async function withOtherTries(archive: Archive, attempt: Attempt): Promise<Attempt> {
  return amongTries(attempt, await triesAt(archive, attempt.session));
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
  const next = await withOtherTries(archive, freshAttempt(table, opening.rules, deal));
  if (next.isRepeat || next.sawSolution || (next.hints > 0 && !help.sawSolution)) return;
  const holder: Attempt = { ...next, ...help, mode: 'practice' };
  archive.save(holder, holder);
}
