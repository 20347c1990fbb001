// Arithmetic on days. It is done in UTC, where every day has 24 hours.

import { type Day, dayAt, startOf } from './day.ts';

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
