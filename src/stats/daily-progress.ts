import { addDays } from './calendar.ts';
import type { Day } from './day.ts';
import type { Result } from './result.ts';
import { isUnaidedWin, isWin } from './statistics.ts';

/** How a player stands with the daily deals. */
export interface DailyProgress {
  /** The best attempt at each day that has been tried. */
  readonly attempts: ReadonlyMap<Day, Result>;
  readonly daysWon: number;
  /** The days won in a row up to today or, while today's is not won, up to yesterday. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A day counts whenever it was won, so a late win mends a streak, and no time zone breaks one. */
export function dailyProgressOf(results: readonly Result[], today: Day): DailyProgress {
  const attempts = new Map<Day, Result>();
  for (const result of results) {
    if (result.day === null) continue;
    const best = attempts.get(result.day);
    if (!best || beats(result, best)) attempts.set(result.day, result);
  }

  const won = [...attempts].flatMap(([day, best]) => (isWin(best) ? [day] : [])).sort();
  const runEndingOn = new Map<Day, number>();
  let bestStreak = 0;
  for (const day of won) {
    const run = (runEndingOn.get(addDays(day, -1)) ?? 0) + 1;
    runEndingOn.set(day, run);
    bestStreak = Math.max(bestStreak, run);
  }
  const streak = runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0;
  return { attempts, daysWon: won.length, streak, bestStreak };
}

/** Of two like wins the faster is better, and of two other like attempts the later. */
function beats(later: Result, earlier: Result): boolean {
  if (merit(later) !== merit(earlier)) return merit(later) > merit(earlier);
  return !isWin(later) || later.elapsedMs < earlier.elapsedMs;
}

function merit(result: Result): number {
  if (isWin(result)) return isUnaidedWin(result) ? 3 : 2;
  return result.outcome === 'open' ? 1 : 0;
}
