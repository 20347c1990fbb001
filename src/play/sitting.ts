import type { Mode, Outcome } from './result.ts';
import { isWon, type Session } from './session.ts';

/** One attempt at a deal. A restart is a new attempt with a new id. */
export interface Sitting {
  readonly id: string;
  readonly session: Session;
  /** Null for a deal that is not graded. */
  readonly level: string | null;
  /** A `practice` game counts for nothing. */
  readonly mode: Mode | 'practice';
  /** For a daily deal, its date, as in `2026-12-25`. */
  readonly day: string | null;
  readonly outcome: Outcome;
  /** How many hints were shown. */
  readonly hints: number;
  readonly sawSolution: boolean;
  readonly elapsedMs: number;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly endedAt: number | null;
}

export function startSitting(id: string, session: Session, now: number): Sitting {
  return {
    id,
    session,
    level: null,
    mode: 'standard',
    day: null,
    outcome: 'open',
    hints: 0,
    sawSolution: false,
    elapsedMs: 0,
    startedAt: now,
    endedAt: null,
  };
}

type Standing = Pick<Sitting, 'mode' | 'outcome' | 'session'>;

/** Whether a casino deal is paid for and not yet cashed out. It allows no help and no undo. */
export function isStaked({ mode, outcome }: Standing): boolean {
  return mode === 'casino' && outcome === 'open';
}

/** Whether a player would mind losing this game. */
export function isInPlay(sitting: Standing): boolean {
  return isStaked(sitting) || (sitting.outcome === 'open' && sitting.session.turns.length > 0);
}

/** A win and a payment stand for good. A game that was merely given up can be taken up again. */
export function isFinal({ mode, outcome }: Pick<Sitting, 'mode' | 'outcome'>): boolean {
  if (mode === 'practice' || outcome === 'open') return false;
  return mode === 'casino' || outcome !== 'lost';
}

/** The attempt after a change to its turns. It must not be final. */
export function withSession(sitting: Sitting, session: Session, now: number): Sitting {
  if (!isWon(session)) return { ...sitting, session, outcome: 'open', endedAt: null };
  return { ...sitting, session, outcome: sitting.sawSolution ? 'shown' : 'won', endedAt: now };
}

/** Gives up a game, or cashes it out. One that is over, or was never begun, stays as it is. */
export function endSitting(sitting: Sitting, now: number): Sitting {
  return isInPlay(sitting) ? { ...sitting, outcome: 'lost', endedAt: now } : sitting;
}

/** A copy in which to try another way, leaving the result as it was. */
export function practiceCopy(sitting: Sitting, id: string): Sitting {
  return { ...sitting, id, mode: 'practice', day: null };
}
