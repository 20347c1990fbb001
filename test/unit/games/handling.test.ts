// What the relatives do for the player at the table.
import { expect, test } from 'vitest';
import { findCard } from '../../../src/cards/card.ts';
import { importHelp } from '../../../src/games/manifest.ts';
import { say } from '../../../src/text/say.ts';
import { sceneOf } from '../../../src/web/state/scene-of.ts';
import { TABLES } from './samples.ts';
import { written } from './written.ts';

const kings = { t3: 'KC', t4: 'KD', t5: 'KH', t6: 'KS', t7: '9C', t8: '9D' };
const cells = { c1: '4C', c2: '4D', c3: '4H', c4: '4S' };
const tangle = {
  upTo: { fC: 2, fD: 4, fH: 4, fS: 3 },
  t1: 'KD',
  t2: '9H 8C 7D 6S 5H 4C',
  t3: 'KC QD JC',
  t4: 'KH QC JD TS 9D',
  t5: '6C 4S 5D KS | JS TH 9C 8H 7S 6D 5C',
  t6: '8S | 7C 6H 5S',
  t7: '7H',
};
const sevens = { t1: '7S', t2: '7C', t3: '7H', t4: '7D', t5: '9S', t6: '9C', t7: '9H' };

// biome-ignore format: a table reads best with one case to a line.
test.each([
  ['klondike', 'its foundation first', { t1: 'AH', t2: '2S' }, 'AH-f'],
  ['klondike', 'the next column to the right', { t1: '8S', t3: '8C 7H', t4: '9C' }, '7H-t1'],
  ['freecell', 'a card to build on before a cell', { t1: '2C 7H', t5: '8S' }, '7H-t5'],
  ['freecell', 'a cell before a gap', { t1: '2C 7H', c1: '4C' }, '7H-c2'],
  ['freecell', 'a gap before another cell', { c1: '7H' }, '7H-t1'],
  ['forty-thieves', 'a card to build on before a gap', { waste: '7H', t10: '8H' }, '7H-t10'],
  ['crescent', 'a foundation before a pile', { fH: 'AHb', fH2: 'KHb', t1: 'QH', t2: 'JH' }, 'QH-f2'],
])('in %s a tap takes a card to %s', (id, _, piles, expected) => {
  const { table, game, at } = written(id, piles);
  const best = sceneOf(table, at).moves.find(({ card }) => card === expected.split('-')[0]);
  expect(game.makeMove(best)).toBe(expected);
});

// biome-ignore format: as above.
test.each([
  ['klondike', 'a Two', { upTo: { fH: 1 }, t1: '2H' }, '2H-f'],
  ['klondike', 'no card that could hold another', { upTo: { fH: 2, fS: 2 }, t1: '3H' }, undefined],
  ['klondike', 'none that could hold one taken back', { upTo: { fH: 3, fS: 3, fC: 3 }, t1: '4H' }, undefined],
  ['freecell', 'that same card', { upTo: { fH: 3, fS: 3, fC: 3 }, t1: '4H' }, '4H-f'],
  ['freecell', 'no card that could hold another', { upTo: { fH: 2, fS: 2 }, t1: '3H' }, undefined],
  ['klondike', 'one that could not', { upTo: { fH: 2, fS: 2, fC: 2 }, t1: '3H' }, '3H-f'],
  ['klondike', 'nothing from a waste of threes', { waste: 'AH' }, undefined],
  ['klondike', 'from a waste of ones', { rules: 'draw-one', waste: 'AH' }, 'AH-f'],
  ['freecell', 'from a cell', { c3: 'AH' }, 'AH-f'],
  ['yukon', 'no Two that an Ace may need', { upTo: { fH: 1 }, t1: '2H' }, undefined],
  ['forty-thieves', 'no card that its twin’s foundation lags', { upTo: { fH: 2, fH2: 1 }, t1: '3H' }, undefined],
  ['forty-thieves', 'one whose twin can follow', { upTo: { fH: 2, fH2: 2 }, t1: '3H' }, '3H-f'],
  ['crescent', 'no card with a neighbour left', { fH: 'AHb', t1: '2H', t2: '3H | 9C' }, undefined],
  ['crescent', 'one with none', { fH: 'AHb', t1: '2H', t2: '4H | 9C' }, '2H-f'],
  ['crescent', 'none whose going would change a shuffle', { fH: 'AHb', t1: '4H 9C | 2H', shufflesLeft: 3 }, undefined],
  ['crescent', 'one that the shuffles cannot raise', { fH: 'AHb', t1: '4H 9C | 2H', shufflesLeft: 2 }, '2H-f'],
])('in %s the assist sends up %s', (id, _, piles, expected) => {
  const { table, game, at } = written(id, piles);
  const move = table.assistedMove(at, { fillGaps: true, sendUp: true }, new Set());
  expect(move && game.makeMove(move)).toBe(expected);
  expect(table.assistedMove(at, { fillGaps: true, sendUp: false }, new Set())).toBeUndefined();
  expect(table.assistedMove(at, { sendUp: true }, new Set([move?.card]))).toBeUndefined();
});

// biome-ignore format: as above.
test.each([
  ['klondike', 'only buried stock cards fit', { ...sevens, stock: '2C 6H 6D' }, true],
  ['klondike', 'they can be drawn one by one', { ...sevens, rules: 'draw-one', stock: '2C 6H 6D' }, false],
  ['klondike', 'a card can only go to and fro', { ...sevens, t1: '2C | 7S 6H' }, true],
  ['klondike', 'a take-back holds a stock card', { ...sevens, upTo: { fH: 6 }, stock: '5C', t3: 'QS' }, false],
  ['klondike', 'thousands of take-backs lead nowhere', { ...tangle, waste: 'TD 9S 8D 3C TC', stock: 'JH QS QH' }, true],
  ['freecell', 'the cells are full and nothing fits', { ...kings, ...cells, t1: '2C 7S', t2: '7C' }, true],
  ['freecell', 'a card can only go to and fro', { ...kings, ...cells, t1: '2C 7S 6H', t2: '7C' }, true],
  ['freecell', 'a cell can be cleared', { ...kings, ...cells, t1: '2C 5S', t2: '3C 7C' }, false],
  ['yukon', 'a group can only go to and fro', { ...sevens, t1: '2C | 7S 6H JC' }, true],
  ['yukon', 'moving it bares an Ace', { ...sevens, t1: '2C | AS 6H JC' }, false],
  ['forty-thieves', 'the stock lasts', { ...kings, t1: '2C', t2: '2D', t9: '5C', t10: '5D', stock: '2H' }, false],
  ['forty-thieves', 'it is gone', { ...kings, t1: '2C', t2: '2D', t9: '5C', t10: '5D', waste: '2H' }, true],
  ['crescent', 'a shuffle is left', { t1: '2C | 8S', shufflesLeft: 1 }, false],
  ['crescent', 'a run can follow its top card', { t1: '2C | 8S 7S', t2: '3C | 8Sb', shufflesLeft: 0 }, false],
  ['crescent', 'cards can only cross', { upTo: { fS: 11 }, fS2: 'KSb QS', t1: '2C | 9H', shufflesLeft: 0 }, true],
  ['crescent', 'crossing makes a place', { upTo: { fS: 11 }, fS2: 'KSb QS', t1: '2C | TSb', shufflesLeft: 0 }, false],
])('in %s, when %s, %j is a dead end: %s', (id, _, piles, expected) => {
  const { table, at } = written(id, piles);
  expect(table.isDeadEnd(at)).toBe(expected);
});

test('a FreeCell run that has a place but no room says so', () => {
  const { table, at } = written('freecell', { ...kings, ...cells, t1: '8H 7C', t2: '9S' });
  expect(say(table.explain(at, { pile: 't1', card: '8H' }))).toBe(
    'There is room to move only 1 card, not 2',
  );
});

test.each([
  ['klondike', 'draw-one', 'Turn one card at a time'],
  ['klondike', 'draw-three', 'Turn three cards at a time'],
  ['crescent', 'easy', /may not go on each other.*You have 9/s],
  ['crescent', 'hard', /may go on each other.*You have 3/s],
])('the help for %s follows the rule set %s', async (id, rules, expected) => {
  const sections = (await importHelp(id)).help(written(id, { rules }).at);
  expect(sections.map(({ text }) => say(text)).join(' ')).toMatch(expected);
});

test.each(TABLES)('the help for $game.name pictures real cards', async ({ game }) => {
  const { help } = await importHelp(game.id);
  const sections = help(game.start(game.deal(1), game.ruleSets[0].id));
  const names = sections.flatMap(({ picture = [] }) => picture.flatMap(({ cards }) => cards));
  expect(names.length).toBeGreaterThan(8);
  expect(names.filter((name) => name !== null && !findCard(name))).toEqual([]);
});
