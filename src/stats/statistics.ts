import { isFinished, isUnaidedWin, isWin, type Result } from './result.ts';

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

export function select(results: readonly Result[], { rules, level }: Filter): readonly Result[] {
  if (rules === undefined && level === undefined) return results;
  return results.filter(
    (result) =>
      (rules === undefined || result.rules === rules) &&
      (level === undefined || result.level === level),
  );
}

/** Takes results oldest first. An open game counts for nothing, and ends no streak. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const [wins, unaided] = [noWins(), noWins()];
  let played = 0;
  // One pass, since a long history lies scattered in memory and each pass is slow.
  for (const result of results) {
    if (!isFinished(result)) continue;
    played += 1;
    tally(wins, result, isWin(result));
    tally(unaided, result, isUnaidedWin(result));
  }
  return { played, open: results.length - played, wins, unaided };
}

type Tally = { -readonly [Figure in keyof Wins]: Wins[Figure] };

function noWins(): Tally {
  return { count: 0, streak: 0, bestStreak: 0, bestTimeMs: undefined, fewestMoves: undefined };
}

function tally(wins: Tally, result: Result, counts: boolean): void {
  wins.streak = counts ? wins.streak + 1 : 0;
  if (!counts) return;
  wins.count += 1;
  wins.bestStreak = Math.max(wins.bestStreak, wins.streak);
  wins.bestTimeMs = Math.min(wins.bestTimeMs ?? Infinity, result.elapsedMs);
  wins.fewestMoves = Math.min(wins.fewestMoves ?? Infinity, result.moves);
}
