import type { Result } from './result.ts';

/** Which games to count. A field that is left out matches every game. */
export interface Filter {
  readonly rules?: string;
  /** Null picks the ungraded deals. */
  readonly level?: string | null;
}

/** The figures for one kind of win. Any other finished game ends its streak. */
export interface Wins {
  readonly count: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTimeMs?: number;
  readonly fewestMoves?: number;
}

export interface Statistics {
  /** The games that are over. */
  readonly played: number;
  readonly open: number;
  readonly wins: Wins;
  /** Those of the wins that took no hint and no undo. */
  readonly unaided: Wins;
}

export function select(results: readonly Result[], { rules, level }: Filter): Result[] {
  return results.filter(
    (result) =>
      (rules === undefined || result.rules === rules) &&
      (level === undefined || result.level === level),
  );
}

export function isFinished({ outcome }: Result): boolean {
  return outcome !== 'open';
}

export function isWin({ outcome }: Result): boolean {
  return outcome === 'won';
}

export function isUnaidedWin(result: Result): boolean {
  return isWin(result) && !result.aided;
}

/** Takes results oldest first. An open game counts for nothing, and ends no streak. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const finished = results.filter(isFinished);
  return {
    played: finished.length,
    open: results.length - finished.length,
    wins: tally(finished, isWin),
    unaided: tally(finished, isUnaidedWin),
  };
}

/** A whole percentage that is 0 only for none, and 100 only for all. */
export function percentOf(part: number, whole: number): number {
  if (part === 0) return 0;
  if (part === whole) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}

function tally(finished: readonly Result[], counts: (result: Result) => boolean): Wins {
  let count = 0;
  let streak = 0;
  let bestStreak = 0;
  let bestTimeMs: number | undefined;
  let fewestMoves: number | undefined;
  for (const result of finished) {
    if (!counts(result)) {
      streak = 0;
      continue;
    }
    count += 1;
    streak += 1;
    bestStreak = Math.max(bestStreak, streak);
    bestTimeMs = Math.min(bestTimeMs ?? Infinity, result.elapsedMs);
    fewestMoves = Math.min(fewestMoves ?? Infinity, result.moves);
  }
  return { count, streak, bestStreak, bestTimeMs, fewestMoves };
}
