import { expect, test } from 'vitest';
import { parseListing } from '../../../src/games/manifest.ts';
import { briefNameOf, fullNameOf, wordsOfSwitch } from '../../../src/handling/switch-words.ts';
import { InputError } from '../../../src/index.ts';
import { parseRules } from '../../../src/rules/rule-sets.ts';
import { say } from '../../../src/text/say.ts';
import { SWITCHES } from './switches.ts';

const NAMED = {
  classic: '3 any colours runs wait yes open down',
  'any-suit': '3 any any runs fill no open down',
  traditional: '3 any colours runs fill no closed down',
  strict: '3 any colours columns fill no closed down',
  superior: '3 any colours runs free no open up',
  rainbow: '1 1 any runs fill no open down',
  saratoga: '1 1 colours columns fill no closed down',
};
const FIELDS = SWITCHES.map(([first]) => first.split('-')[0]);
const switchesOf = (values) => values.split(' ').map((value, at) => `${FIELDS[at]}-${value}`);
const rulesOf = (game, text) => parseRules(parseListing(game), text);

test('every combination has one spelling: the nearest named set, then the rest in order', () => {
  const all = SWITCHES.reduce(
    (some, values) => some.flatMap((start) => values.map((each) => [...start, each])),
    [[]],
  );
  expect(all).toHaveLength(1728);
  for (const wanted of all) {
    const [shortest] = Object.entries(NAMED)
      .map(([name, values]) => [
        name,
        ...wanted.filter((each) => !switchesOf(values).includes(each)),
      ])
      .sort((a, b) => a.length - b.length);
    const rules = rulesOf('canfield', ['rainbow', ...wanted.toReversed()].join('.'));
    expect(rules.id).toBe(shortest.join('.'));
    expect(FIELDS.map((field) => `${field}-${rules[field]}`)).toEqual(wanted);
    expect(rulesOf('canfield', rules.id)).toEqual(rules);
  }
});

test.each([
  ['canfield', ' Classic.PASSES-3. draw-1 ', 'classic.draw-1.passes-3'],
  ['canfield', 'classic.draw-3.draw-3', 'classic'],
  ['canfield', 'traditional.move-columns', 'strict'],
  [
    'storehouse',
    'standard.draw-1.passes-3.build-suit.move-columns.gaps-fill.back-no.base-closed.reserve-down',
    'standard',
  ],
  ['storehouse', 'standard.reserve-up.draw-3', 'standard.draw-3.reserve-up'],
  ['klondike', 'draw-one.passes-3', 'draw-one.passes-3'],
  ['klondike', 'draw-one.passes-any', 'draw-one'],
])('in %s, "%s" is %s', (game, text, id) => expect(rulesOf(game, text).id).toBe(id));

test.each([
  [
    'canfield',
    'classic.draw-2',
    `"draw-2" is not a known switch (use ${SWITCHES.flat().slice(0, -1).join(', ')} or reserve-up)`,
  ],
  ['canfield', 'classic.', '"" is not a known switch'],
  ['canfield', 'classic.draw-1.draw-3', 'draw-1 and draw-3 cannot both apply'],
  ['canfield', 'draw-1', 'follows the name of a rule set, as in classic.draw-1'],
  ['canfield', 'standard.draw-1', '"standard" is not a known rule set'],
  ['klondike', 'draw-three.draw-1', '(use passes-any, passes-1, passes-2 or passes-3)'],
  ['freecell', 'standard.passes-1', 'is not a known rule set (use standard)'],
])('in %s, "%s" is refused', (game, text, message) => {
  expect(() => rulesOf(game, text)).toThrow(InputError);
  expect(() => rulesOf(game, text)).toThrow(message);
});

test('only Saratoga itself is known to have no levels', () => {
  expect(rulesOf('canfield', 'strict.draw-1.passes-1').hasNoLevels).toBe(true);
  expect(rulesOf('canfield', 'saratoga.passes-3').hasNoLevels).toBe(false);
});

test('every switch has words, and house rules a long name and a short one', () => {
  const names = SWITCHES.flat().map((each) => {
    const [field, value] = each.split('-');
    const [title, name] = wordsOfSwitch(field);
    return `${title}: ${say(name({ value }))}`;
  });
  for (const name of names) expect(name).toMatch(/^[A-Z].*: [A-Z]/);
  expect(new Set(names).size).toBe(names.length);
  const [one, two] = ['classic.draw-1', 'classic.draw-1.passes-3'].map((id) =>
    rulesOf('canfield', id),
  );
  expect([one, two].map(fullNameOf)).toEqual(['Classic, draw one', 'Classic, draw one, 3 passes']);
  expect([one, two].map(briefNameOf)).toEqual(['Classic, draw one', 'Own rules']);
});
