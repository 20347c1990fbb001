import { describe, expect, test } from 'vitest';
import { gradeDeals } from '../../../scripts/grade-deals/grade.ts';
import { isOrdinaryWin, isProved } from '../../../scripts/grade-deals/proof.ts';
import { LEVELS } from '../../../src/coach/catalogue/levels.ts';
import { packDeals, unpackDeals } from '../../../src/coach/catalogue/packing.ts';
import { canfield } from '../../../src/games/canfield/game.ts';
import { GRADED } from '../graded.ts';
import { position, RULES } from '../helpers.ts';

describe.each(RULES)('under %s', (rules) => {
  test('each level has 2,000 deals of its own', () => {
    const levels = LEVELS.map((level) => GRADED[rules].deals(level));
    expect(levels.map(({ length }) => length)).toEqual([2000, 2000, 2000]);
    expect(new Set(levels.flat()).size).toBe(6000);
    expect(levels.map((deals) => GRADED[rules].levelOf(deals[1000]))).toEqual(LEVELS);
  });

  test('the grading script still makes the start of the catalogue', () => {
    const listed = LEVELS.map((level) => [level, GRADED[rules].deals(level).slice(0, 2)]);
    expect(gradeDeals(rules, 2)).toEqual(Object.fromEntries(listed));
  });

  test('a sample of each level is won by ordinary play', () => {
    const deals = LEVELS.flatMap((level) => GRADED[rules].pick(level, 1, 4));
    expect(deals.filter((deal) => !isProved(canfield.start(canfield.deal(deal), rules)))).toEqual(
      [],
    );
  });
});

test('a seed orders a level, with no repeat until it is used up', () => {
  const picked = GRADED.classic.pick('normal', 7, 2001);
  expect(picked.slice(0, 2000).sort((a, b) => a - b)).toEqual(GRADED.classic.deals('normal'));
  expect(picked[2000]).toBe(picked[0]);
  expect(GRADED.classic.pick('normal', 7, 5)).toEqual(picked.slice(0, 5));
  expect(GRADED.classic.pick('normal', 8, 5)).not.toEqual(picked.slice(0, 5));
});

test('an ungraded deal has no level', () => {
  expect(GRADED.classic.levelOf(1)).toBeUndefined();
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
