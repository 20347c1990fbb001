import type { Level } from '../levels/catalogue.ts';
import { isWon, type Session } from './session.ts';

/** `daily` is the deal of a calendar day. `casino` is played for the bankroll, with no help. */
export const MODES = ['standard', 'daily', 'casino'] as const;
export type Mode = (typeof MODES)[number];

/**
 * `open` is begun and not over. `shown` was finished after its solution had been shown, which is no
 * win. `lost` was given up or cashed out.
 */
export const OUTCOMES = ['open', 'won', 'shown', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One attempt at a deal. A restart is a new attempt with a new id. */
export interface Attempt {
  readonly id: string;
  readonly session: Session;
  /** Null for a deal that is not graded. */
  readonly level: Level | null;
  /** A `practice` game counts for nothing. */
  readonly mode: Mode | 'practice';
  /** For a daily deal, its date, as in `2026-12-25`. */
  readonly day: string | null;
  readonly outcome: Outcome;
  /** How many hints were shown. At least 1 if another try at the deal had hints or undo. */
  readonly hints: number;
  /** In this try at the deal, or in another. */
  readonly sawSolution: boolean;
  /** Another try had won the deal, so this one is practice. */
  readonly isRepeat: boolean;
  /** For a set-up that copies a position of a numbered deal, that deal. Help here is help there. */
  readonly copyOf?: number;
  readonly elapsedMs: number;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly endedAt: number | null;
}

export type Help = Partial<Pick<Attempt, 'hints' | 'sawSolution'>>;

export function startAttempt(id: string, session: Session, now: number): Attempt {
  return {
    id,
    session,
    level: null,
    mode: 'standard',
    day: null,
    outcome: 'open',
    hints: 0,
    sawSolution: false,
    isRepeat: false,
    elapsedMs: 0,
    startedAt: now,
    endedAt: null,
  };
}

type Standing = Pick<Attempt, 'mode' | 'outcome'>;

/** Whether a casino deal is paid for and not yet cashed out. It allows no help and no undo. */
export function isStaked({ mode, outcome }: Standing): boolean {
  return mode === 'casino' && outcome === 'open';
}

/** As much of a session as a saved game has too. */
type Effort = Pick<Session, 'setUp'> & { readonly turns: readonly unknown[] };

/** Whether the player has put something into it: a move, a stake or the cards themselves. */
export function isBegun({ mode, session }: Pick<Attempt, 'mode'> & { session: Effort }): boolean {
  return mode === 'casino' || Boolean(session.turns[0] ?? session.setUp);
}

/** Whether a player would mind losing this game. */
export function isInPlay(attempt: Standing & Pick<Attempt, 'session'>): boolean {
  return attempt.outcome === 'open' && isBegun(attempt);
}

/** Whether it stays out of the statistics. */
export function isPractice({ mode, isRepeat }: Pick<Attempt, 'mode' | 'isRepeat'>): boolean {
  return mode === 'practice' || isRepeat;
}

/** Such a game can be taken up again, unlike one that was cashed out. */
export function isGivenUp({ mode, outcome }: Standing): boolean {
  return outcome === 'lost' && mode !== 'casino';
}

export function canPlayOn(attempt: Standing): boolean {
  return attempt.outcome === 'open' || isGivenUp(attempt);
}

/** A win and a payment stand for good. */
export function isFinal(attempt: Standing): boolean {
  return attempt.mode !== 'practice' && !canPlayOn(attempt);
}

/** The attempt after a change to its turns. It must not be final. */
export function withSession(attempt: Attempt, session: Session, now: number): Attempt {
  if (!isWon(session)) return { ...attempt, session, outcome: 'open', endedAt: null };
  return { ...attempt, session, outcome: endingOf(attempt), endedAt: now };
}

/** The outcome of putting up the last card. A solution cannot spoil a deal that was already won. */
export function endingOf(attempt: Partial<Pick<Attempt, 'sawSolution' | 'isRepeat'>>): Outcome {
  return attempt.sawSolution && !attempt.isRepeat ? 'shown' : 'won';
}

/** Gives up a game, or cashes it out. One that is over, or was never begun, stays as it is. */
export function endAttempt(attempt: Attempt, now: number): Attempt {
  return isInPlay(attempt) ? { ...attempt, outcome: 'lost', endedAt: now } : attempt;
}

/** A copy in which to try another way, leaving the result as it was. */
export function practiceCopy(attempt: Attempt, id: string): Attempt {
  const isRepeat = attempt.isRepeat || (attempt.outcome === 'won' && attempt.mode !== 'practice');
  return { ...attempt, id, mode: 'practice', day: null, isRepeat };
}

type Try = Standing & Pick<Attempt, 'id' | 'hints' | 'sawSolution'> & { isRepeat?: boolean };

/**
 * Help and wins belong to the deal, so each try at it answers for what happened in the others. Gives
 * the try with what they add to it: the same object if that is nothing.
 */
export function amongTries<T extends Try>(own: T, tries: readonly (Try & { undos: number })[]): T {
  // A repeat came after a win, and so adds nothing to that.
  const others = tries.filter(({ id, isRepeat }) => id !== own.id && !isRepeat);
  if (own.isRepeat) return own;
  // A win in practice may be made of a friend's moves, so it is help and does not use up the deal.
  const wins = others.filter(({ outcome }) => outcome === 'won');
  const isAided = wins.length > 0 || others.some(({ hints, undos }) => hints + undos > 0);
  const news = wins.some(({ mode }) => mode !== 'practice')
    ? { isRepeat: true }
    : {
        ...(!own.sawSolution && others.some((other) => other.sawSolution) && { sawSolution: true }),
        ...(!own.hints && isAided && { hints: 1 }),
      };
  if (Object.keys(news).length === 0) return own;
  const known = { ...own, ...news };
  return own.outcome === 'won' ? { ...known, outcome: endingOf(known) } : known;
}

/** A stopwatch. The caller supplies the time, in milliseconds from any fixed start. */
export interface Clock {
  readonly bankedMs: number;
  readonly runningSince?: number;
}

export function readClock({ bankedMs, runningSince }: Clock, now: number): number {
  return bankedMs + (runningSince === undefined ? 0 : now - runningSince);
}

export function setRunning(clock: Clock, running: boolean, now: number): Clock {
  if (running === (clock.runningSince !== undefined)) return clock;
  return running ? { ...clock, runningSince: now } : { bankedMs: readClock(clock, now) };
}
