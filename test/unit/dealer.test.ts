import { expect, test } from 'vitest';
import { gradedDeals } from '../../src/coach/catalogue/catalogue.ts';
import { canfieldTable } from '../../src/games/canfield/table-game.ts';
import { Dealer } from '../../src/web/state/dealer.ts';

test('a level is used up before any deal comes twice, across visits and other levels', () => {
  const level = gradedDeals('classic', 'hard');
  const met = [];
  let stored = { seed: 7, counts: {} };
  while (met.length < level.length) {
    const dealer = new Dealer(canfieldTable, structuredClone(stored));
    if (met.length % 100 === 0) dealer.begin('classic', 'easy');
    met.push(dealer.begin('classic', 'hard').session.deal);
    stored = dealer.dealt.value;
  }
  expect(met.toSorted((a, b) => a - b)).toEqual(level);
  expect(new Dealer(canfieldTable, stored).begin('classic', 'hard').level).toBe('hard');
});
