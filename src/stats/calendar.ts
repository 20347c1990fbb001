// Arithmetic on days. It is done in UTC, where every day has 24 hours.

import { type Day, dayAt, startOf } from './day.ts';
import type { Result } from './result.ts';
import { isUnaidedWin, isWin } from './result.ts';

/** The first day that has a daily deal. */
export const EARLIEST_DAY: Day = '2000-01-01';

const DAY_MS = 86_400_000;
/** 1 January 1970, day number 0, was a Thursday. */
const FIRST_MONDAY = 4;

/** The date on the player's own wall at a moment. */
export function localDay(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(day: Day, count: number): Day {
  return dayAt(startOf(day) + count * DAY_MS);
}

/** Keeps the day of the month, or takes the last if the month is too short. */
export function addMonths(day: Day, count: number): Day {
  const date = new Date(startOf(day));
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count];
  return dayAt(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** Weeks begin on Monday, and are counted from the one that began on 5 January 1970. */
export function weekOf(day: Day): number {
  return Math.floor(daysFromFirstMonday(day) / 7);
}

/** 0 for Monday, 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return daysFromFirstMonday(day) - weekOf(day) * 7;
}

export function isSameMonth(a: Day, b: Day): boolean {
  return a.slice(0, -2) === b.slice(0, -2);
}

/** The whole weeks that cover a day's month, each beginning on the given weekday. */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const first = `${day.slice(0, -2)}01`;
  const next = addMonths(first, 1);
  const weeks: Day[][] = [];
  const lead = (weekdayOf(first) - firstWeekday + 7) % 7;
  for (let start = addDays(first, -lead); start < next; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(start, index)));
  }
  return weeks;
}

function daysFromFirstMonday(day: Day): number {
  return startOf(day) / DAY_MS - FIRST_MONDAY;
}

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
  // A repeat can win a day, but is no better a result than the first win.
  if (isWin(result)) return result.isRepeat ? 2 : isUnaidedWin(result) ? 4 : 3;
  return result.outcome === 'open' ? 1 : 0;
}
