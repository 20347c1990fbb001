import { expect, test } from 'vitest';
import { parseCard, RANKS } from '../../../src/cards/card.ts';
import { help } from '../../../src/games/canfield/help.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { importHelp, importTable } from '../../../src/games/manifest.ts';
import { deal } from '../../../src/index.ts';
import { PASSES } from '../../../src/rules/stock.ts';
import { startSession } from '../../../src/session/session.ts';
import { say } from '../../../src/text/say.ts';
import { pileKeys } from '../../../src/web/features/help/keys.ts';
import { position, RULES } from '../helpers.ts';

test('the help follows the rule set and the base rank', () => {
  const says = (phrase) =>
    RULES.filter((rules) =>
      help(deal(1, { rules })).some(({ text }) => say(text).includes(phrase)),
    );
  expect(says('starts with a Jack, the base rank, and rises in its suit to the 10')).toEqual(RULES);
  expect(says('back down')).toEqual(['classic']);
  expect(says('fetch it back')).toEqual(['classic']);
  expect(says('whatever the suit')).toEqual(['any-suit']);
  expect(says('at once')).toEqual(['any-suit', 'traditional']);
  expect(says('Nothing may be built on a Jack')).toEqual(['traditional']);
  expect(says('in profit from 11 cards, and a win nets $210')).toEqual(RULES);
});

test.each(['canfield', 'storehouse', 'klondike'])(
  'the advice for %s says that stock cards come round again only if they surely do',
  async (game) => {
    const table = await importTable(game);
    for (const { id } of table.game.ruleSets) {
      for (const passes of PASSES) {
        const sections = (await importHelp(game)).help(
          deal(1, { game, rules: `${id}.passes-${passes}` }),
        );
        const text = sections.map((section) => say(section.text)).join(' ');
        const untrue = passes === 'any' ? /may not come round/ : /(cards come|comes) round again/;
        expect(text, `${id} with ${passes} passes`).not.toMatch(untrue);
      }
    }
  },
);

test.each(RULES)(
  'under %s rules, the pictures show only legal play, for every base rank',
  (rules) => {
    for (const baseRank of RANKS) {
      const [goal, columns] = help({ ...deal(1, { rules }), baseRank });
      const risen = goal.picture.flatMap(({ cards }) => cards.map(parseCard));
      expect(risen.map(({ rank }) => (rank - baseRank + 13) % 13)).toEqual([0, 1, 2, 3, 12]);

      const pairs = columns.picture.flatMap(({ cards }) =>
        cards.slice(1).map((card, index) => [cards[index], card]),
      );
      expect(pairs.length).toBeGreaterThanOrEqual(2);
      for (const [under, card] of pairs) {
        const at = { ...position({ t1: under, t2: card }), rules, baseRank };
        expect(canfield.refusal(at, { kind: 'card', card, to: 't1' })).toBeUndefined();
      }
    }
  },
);

test.each([
  [
    'canfield',
    'D Draw | W The waste | F The foundations, in turn | R The reserve | 1–4 The columns',
  ],
  ['freecell', 'C The cells, in turn | F The foundations, in turn | 1–8 The columns'],
  [
    'crescent',
    '1–9 0 The piles. Press 1 again for pile 11 | F The foundations, in turn | S Shuffle',
  ],
])('the keys listed for %s are those of its layout', async (game, expected) => {
  const table = await importTable(game);
  const rows = pileKeys(startSession(table, 1, table.game.ruleSets[0].id));
  expect(rows.map((row) => row.flat().join(' ')).sort()).toEqual(expected.split(' | ').sort());
});
