import { expect, test } from 'vitest';
import { Oracle } from '../../../src/coach/oracle.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { coachingOf } from '../coaches.ts';

// Small changes to the order of a search have put these beyond a hint's budget. Restore it, or regrade.
test.each([
  ['klondike', 'draw-one', 11_588],
  ['yukon', 'standard', 11_622],
  ['yukon', 'standard', 14_223],
  ['forty-thieves', 'standard', 11_280],
  ['forty-thieves', 'standard', 15_022],
])('the hints find the win of graded %s (%s) %i', (id, rules, deal) => {
  const coaching = coachingOf(id);
  const opening = openDeal(coaching.game, deal, rules);
  expect(runToEnd(new Oracle(coaching).verdict(opening))).toBe('winnable');
});
