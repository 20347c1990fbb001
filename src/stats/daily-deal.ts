import { PACKED_DAILY_DEALS } from '../games/default-game.ts';
import { fault } from '../input/error.ts';
import { fold } from '../input/typed.ts';
import { type Level, unpackDeals } from '../levels/catalogue.ts';
import * as words from '../text/compiled/links.ts';
import { EARLIEST_DAY, localDay, weekdayOf, weekOf } from './calendar.ts';
import { type Day, isDay, startOf } from './day.ts';

/** A date begins this long before it does at Greenwich, in the furthest time zone. */
const FURTHEST_AHEAD_MS = 14 * 3_600_000;

/** The date in a link. A friend further east may be a day ahead. Throws InputError. */
export function parseDay(written: string, now = Date.now()): Day {
  const day = fold(written);
  if (day === '' || day === 'today') return localDay(new Date(now));
  if (!isDay(day) || startOf(day) < 0) throw fault(words.badDay);
  if (day < EARLIEST_DAY) throw fault(words.tooEarly);
  if (startOf(day) > now + FURTHEST_AHEAD_MS) throw fault(words.tooLate);
  return day;
}

export interface DailyDeal {
  readonly day: Day;
  readonly deal: number;
  readonly level: Level;
}

/** The level of each day, from Monday. */
const WEEK: readonly Level[] = ['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard'];

const unpacked: Partial<Record<Level, readonly number[]>> = {};

/** Every date has a deal: each level's list is dealt in order, and starts again after 626 weeks. */
export function dailyDeal(day: Day): DailyDeal {
  const weekday = weekdayOf(day);
  const level = WEEK[weekday] as Level;
  unpacked[level] ??= unpackDeals(PACKED_DAILY_DEALS[level]);
  const deals = unpacked[level];
  const perWeek = WEEK.filter((other) => other === level).length;
  const turn = weekOf(day) * perWeek + weekday - WEEK.indexOf(level);
  return { day, level, deal: deals.at(turn % deals.length) as number };
}
