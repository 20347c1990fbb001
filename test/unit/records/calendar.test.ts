import { describe, expect, test, vi } from 'vitest';
import {
  addDays,
  addMonths,
  dailyProgressOf,
  localDay,
  weeksAround,
} from '../../../src/stats/calendar.ts';
import { result } from './results.ts';

test.each([
  ['Pacific/Kiritimati', '2026-12-25T10:30Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:30Z', '2026-12-24'],
  ['Asia/Kathmandu', '2026-12-31T18:14:59Z', '2026-12-31'],
  ['Asia/Kathmandu', '2026-12-31T18:15Z', '2027-01-01'],
  // The last minute of a day of 25 hours, and the first after one of 23.
  ['America/New_York', '2026-11-02T04:59Z', '2026-11-01'],
  ['America/New_York', '2026-03-09T04:00Z', '2026-03-09'],
  // A day that has no midnight.
  ['America/Sao_Paulo', '2018-11-04T03:00Z', '2018-11-04'],
])('in %s, %s is on %s', (zone, moment, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date(moment))).toBe(day);
});

test('a change of the clocks neither skips nor repeats a day', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(addDays('2026-11-01', 1)).toBe('2026-11-02');
  expect(addDays('2026-03-09', -1)).toBe('2026-03-08');
});

test.each([
  ['2026-12-25', 1, '2027-01-25'],
  ['2026-03-31', -1, '2026-02-28'],
  ['2028-01-30', 1, '2028-02-29'],
  ['2028-02-29', -12, '2027-02-28'],
])('%s and %i months is %s', (day, months, later) => {
  expect(addMonths(day, months)).toBe(later);
});

test.each([
  ['2027-02-10', 0, 4, '2027-02-01', '2027-02-28'],
  ['2027-02-10', 6, 5, '2027-01-31', '2027-03-06'],
  ['2026-08-31', 0, 6, '2026-07-27', '2026-09-06'],
])('the month of %s, from weekday %i, takes %i weeks', (day, firstWeekday, count, first, last) => {
  const weeks = weeksAround(day, firstWeekday);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, first, last]);
});

describe('the standing on 2 January', () => {
  const TODAY = '2027-01-02';
  const daily = (offset, changes) =>
    result({ mode: 'daily', day: addDays(TODAY, offset), ...changes });

  test.each([
    ['no day is won', [], 0, 0, 0],
    ['it runs across the new year', [-2, -1, 0], 3, 3, 3],
    ['today is still to play', [-2, -1], 2, 2, 2],
    ['yesterday was missed', [-3, -2], 2, 0, 2],
    ['a missed day ends it', [-3, -2, 0], 3, 1, 2],
    ['a missed day that is won late mends it', [-3, -2, 0, -1], 4, 4, 4],
    ['a day won twice counts once', [0, 0], 1, 1, 1],
    ['tomorrow was won before a flight west', [-1, 0, 1], 3, 2, 3],
  ])('the streak when %s', (_, offsets, daysWon, streak, bestStreak) => {
    const results = offsets.map((offset) => daily(offset));
    expect(dailyProgressOf(results, TODAY)).toMatchObject({ daysWon, streak, bestStreak });
  });

  test('only a win of the daily deal wins its day', () => {
    const tries = ['open', 'shown', 'lost'].map((outcome) => daily(0, { outcome }));
    const standing = dailyProgressOf([...tries, result()], TODAY);
    expect(standing).toMatchObject({ daysWon: 0, streak: 0 });
    expect([...standing.attempts]).toEqual([[TODAY, tries[0]]]);
  });

  test('a day keeps its best win, whatever is tried afterwards', () => {
    const best = daily(0, { elapsedMs: 200 });
    const others = [{ aided: true, elapsedMs: 1 }, { elapsedMs: 201 }, { outcome: 'open' }];
    const results = [daily(0), best, ...others.map((changes) => daily(0, changes))];
    expect(dailyProgressOf(results, TODAY).attempts.get(TODAY)).toBe(best);
  });
});
