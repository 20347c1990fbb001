import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deal, solve } from '../../../src/index.ts';
import { addDays } from '../../../src/stats/calendar.ts';
import { dailyDeal } from '../../../src/stats/daily-deal.ts';

// Every release must deal the same cards on a date. If these fail, mend the code, never the values.
const PINNED = [
  ['1969-12-31', 'normal', 58937],
  ['2026-12-21', 'easy', 147885],
  ['2026-12-22', 'easy', 147920],
  ['2026-12-23', 'normal', 47314],
  ['2026-12-25', 'normal', 47339],
  ['2026-12-26', 'hard', 21039],
  ['2026-12-27', 'hard', 21044],
  ['2028-02-29', 'easy', 170027],
  ['2040-01-01', 'hard', 22358],
];
const LAP_SHA256 = '75f1f5563942d096536841d03b62a74c94241dfa06bf2843f58c72e0d1102781';
const LAP_DAYS = 626 * 7;

const lapFrom = (first) =>
  Array.from({ length: LAP_DAYS }, (_, index) => dailyDeal(addDays(first, index)).deal);

test.each(PINNED)('%s has the %s deal %i, which can be won', (day, level, number) => {
  expect(dailyDeal(day)).toEqual({ day, level, deal: number });
  expect(solve(deal(number, { rules: 'classic' })).verdict).toBe('winnable');
});

test('no date ever changes its deal', () => {
  expect(createHash('sha256').update(lapFrom('2026-01-01').join()).digest('hex')).toBe(LAP_SHA256);
});

test('no deal comes twice in twelve years, and then they all come again', () => {
  const lap = lapFrom('2026-01-01');
  expect(new Set(lap).size).toBe(LAP_DAYS);
  expect(lapFrom(addDays('2026-01-01', LAP_DAYS))).toEqual(lap);
});
