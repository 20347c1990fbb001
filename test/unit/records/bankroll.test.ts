import { expect, test } from 'vitest';
import { bankrollHistory, bankrollOf, takingsOf } from '../../../src/stats/bankroll.ts';
import { result } from './results.ts';

const casino = (outcome, cards) => result({ mode: 'casino', outcome, cards });

test.each([
  ['open', 0, -50],
  ['lost', 1, -45],
  ['lost', 10, 0],
  ['lost', 11, 5],
  ['won', 52, 210],
])('a casino deal that is %s with %i cards up makes $%i', (outcome, cards, dollars) => {
  expect(takingsOf(casino(outcome, cards))).toBe(dollars);
});

test('the bankroll starts from nothing, and only casino deals move it', () => {
  const daily = result({ mode: 'daily', day: '2026-12-25' });
  const results = [casino('lost', 4), result(), casino('won', 52), daily, casino('open', 0)];
  expect(bankrollOf([])).toBe(0);
  expect(bankrollHistory([])).toEqual([0]);
  expect(bankrollOf(results)).toBe(130);
  expect(bankrollHistory(results)).toEqual([0, -30, 180, 130]);
});
