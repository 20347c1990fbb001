import { describe, expect, test } from 'vitest';
import { isOrdinaryWin, isProved } from '../../../src/games/canfield/coach/grader.ts';
import { askPanel } from '../../../src/games/canfield/coach/panel.ts';
import { createGrader } from '../../../src/games/canfield/coach.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { levelOf } from '../../../src/games/catalogues.ts';
import { dealingOrder, LEVELS, packDeals, unpackDeals } from '../../../src/levels/catalogue.ts';
import { gradeDeals } from '../../../src/levels/grading.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { GRADED } from '../graded.ts';
import { position, RULES } from '../helpers.ts';

describe.each(RULES)('under %s', (rules) => {
  test('each level has 2,000 deals of its own', async () => {
    const levels = LEVELS.map((level) => GRADED[rules].deals(level));
    expect(levels.map(({ length }) => length)).toEqual([2000, 2000, 2000]);
    expect(new Set(levels.flat()).size).toBe(6000);
    const found = levels.map((deals) => levelOf(canfield, rules, deals[1000]));
    expect(await Promise.all(found)).toEqual(LEVELS);
  });

  test('the panel still gives a sample of each level that level', () => {
    const levelOf = (deal) => askPanel(openDeal(canfield, deal, rules), LEVELS).level;
    for (const level of LEVELS)
      expect(GRADED[rules].pick(level, 2, 10).map(levelOf)).toEqual(Array(10).fill(level));
  });
  test('the grader starts each level as the catalogue does', () => {
    const graded = runToEnd(gradeDeals(createGrader(rules), 2));
    expect([...graded.values()]).toEqual(
      LEVELS.map((level) => GRADED[rules].deals(level).slice(0, 2)),
    );
  });

  test('a sample of each level is won by ordinary play', () => {
    const deals = LEVELS.flatMap((level) => GRADED[rules].pick(level, 1, 4));
    expect(deals.filter((deal) => !runToEnd(isProved(openDeal(canfield, deal, rules))))).toEqual(
      [],
    );
  });
});

test('a seed orders a level, with no repeat until it is used up', () => {
  const pick = (seed, length) => {
    const dealAt = dealingOrder(GRADED.classic.deals('normal'), seed);
    return Array.from({ length }, (_, turn) => dealAt(turn));
  };
  const picked = pick(7, 2001);
  expect(picked.slice(0, 2000).sort((a, b) => a - b)).toEqual(GRADED.classic.deals('normal'));
  expect(picked[2000]).toBe(picked[0]);
  expect(pick(7, 5)).toEqual(picked.slice(0, 5));
  expect(pick(8, 5)).not.toEqual(picked.slice(0, 5));
});

test('an ungraded deal has no level', async () => {
  expect(await levelOf(canfield, 'classic', 1)).toBeUndefined();
});

test('packing keeps any rising list, and refuses another', () => {
  const deals = [1, 32, 64, 65, 1089, 2_147_483_647];
  expect(unpackDeals(packDeals(deals))).toEqual(deals);
  expect(() => packDeals([5, 5])).toThrow('rising');
});

test('a win that takes a card back or builds on the base rank is not ordinary', () => {
  const suit = (letter, ranks) => [...ranks].map((rank) => rank + letter).join(' ');
  const [fC, fS] = ['C', 'S'].map((letter) => suit(letter, 'A23456789TJQK'));
  const start = position({
    fC,
    fS,
    fD: suit('D', 'A23456789TJQK'),
    t1: 'AH',
    waste: suit('H', 'KQJT98765432'),
  });
  const win = [...'A23456789TJQK'].map((rank) => `${rank}H-f`);
  expect(isOrdinaryWin(start, win)).toBe(true);
  expect(isOrdinaryWin(start, win.slice(0, -1))).toBe(false);
  expect(isOrdinaryWin(start, ['KC-t2', 'KC-f', ...win])).toBe(false);
  const kingDown = position({
    fC: suit('C', 'A23456789TJQ'),
    fS,
    fD: suit('D', 'A23456789TJQK'),
    t1: 'AH',
    t2: 'KC',
    waste: suit('H', 'KQJT98765432'),
  });
  expect(isOrdinaryWin(kingDown, ['KC-f', ...win])).toBe(true);
  expect(isOrdinaryWin(kingDown, ['KC-t1', 'KC-f', ...win])).toBe(false);
});
