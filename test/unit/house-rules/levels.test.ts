import { expect, test, vi } from 'vitest';
import { askPanel } from '../../../src/games/canfield/coach/panel.ts';
import { importGrader } from '../../../src/games/manifest.ts';
import { deal } from '../../../src/index.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { gradeDeals } from '../../../src/levels/grading.ts';
import { DealFinder } from '../../../src/levels/on-demand.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { follow } from '../coach/true-hint.ts';
import { coachOf } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { IS_LONG, sized, someOf } from '../long.ts';

function expectHintsWin(game, rules, number) {
  const coach = coachOf(game);
  const hints = follow([deal(number, { game, rules })], (history) => coach.hint(history));
  expect([...new Set(hints.map(({ kind }) => kind))], `${rules} ${number}`).toEqual([
    'winning',
    'won',
  ]);
}

test.each([
  ['canfield', 'strict', 2000],
  ['canfield', 'superior', 2000],
  ['canfield', 'rainbow', 2000],
  ['storehouse', 'standard', 500],
])(
  '%s under %s lists %i deals a level, as the grader does, and hints win them',
  async (game, rules, count) => {
    const catalogue = await loadCatalogue(game, rules);
    const lists = LEVELS.map(catalogue.deals);
    expect(lists.map(({ length }) => length)).toEqual([count, count, count]);
    expect(new Set(lists.flat()).size).toBe(3 * count);
    if (IS_LONG) {
      const graded = runToEnd(gradeDeals(await importGrader(game, rules), 1));
      expect([...graded.values()]).toEqual(lists.map((deals) => deals.slice(0, 1)));
    }
    for (const level of sized(['easy'], LEVELS)) {
      const [number] = catalogue.pick(level, 3, 1);
      expect(askPanel(deal(number, { game, rules }), LEVELS).level).toBe(level);
      expectHintsWin(game, rules, number);
    }
  },
);

test.each(
  someOf(
    [
      ['canfield', 'classic.draw-1', 'hard'],
      ['canfield', 'classic.move-top', 'normal'],
      ['canfield', 'traditional.passes-3', 'hard'],
      ['canfield', 'superior.build-suit', 'easy'],
      ['canfield', 'rainbow.move-columns.gaps-free.back-yes', 'hard'],
      ['storehouse', 'standard.draw-3.passes-any', 'normal'],
      ['klondike', 'draw-one.passes-3', 'normal'],
    ],
    3,
  ),
)('%s under %s grades a %s deal when asked, and hints win it', async (game, rules, level) => {
  const finder = new DealFinder(await importGrader(game, rules));
  expectHintsWin(game, rules, runToEnd(finder.find(level, 500_001, Infinity)));
});

test('where a level does not turn up, the nearest is offered, and at once from then on', () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const finderOf = (only) =>
    new DealFinder({
      *grade(number, [level]) {
        now += 10;
        yield;
        return level === only && number % 50 === 0 ? level : undefined;
      },
    });
  const finder = finderOf('hard');
  expect(runToEnd(finder.findNearest('easy', 1))).toEqual({ deal: 50, level: 'hard' });
  expect(now).toBe(4000 + 1500 + 500);
  expect(runToEnd(finder.findNearest('easy', 51))).toEqual({ deal: 100, level: 'hard' });
  expect(now).toBe(6500);
  expect(runToEnd(finderOf(undefined).findNearest('normal', 1))).toBe('none');
  clock.mockRestore();
});
