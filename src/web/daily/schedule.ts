import type { Level } from '../../coach/catalogue/levels.ts';
import { unpackDeals } from '../../coach/catalogue/packing.ts';
import { type Day, weekdayOf, weekOf } from '../../play/calendar.ts';
import { PACKED_DAILY_DEALS } from './deals.ts';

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
