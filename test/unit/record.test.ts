import { describe, expect, test } from 'vitest';
import { parseCard } from '../../src/cards/card.ts';
import { parseDealNumber } from '../../src/cards/shuffle.ts';
import { dealLayout, InputError, parseRecord, parseRecords, replay } from '../../src/index.ts';

const layout = dealLayout(1);

test.each(['TD', '10D', 'td', ' 10d ', 'T♦', '10♢', '10♦\uFE0F'])(
  '%s is the 10 of diamonds',
  (text) => {
    expect(parseCard(text)).toEqual({ id: 'TD', rank: 10, suit: 'D' });
  },
);

test.each([
  1234,
  '1234',
  ' #1,234 ',
  '1 234',
  '1\u202f234',
  "1'234",
  '001234',
  'Deal #1,234',
  '＃１，２３４',
  '\u202a1234\u202c',
])('%j is deal 1234', (value) => {
  expect(parseDealNumber(value)).toBe(1234);
});

test.each([0, -1, 1.5, 2 ** 31, '', '1.234', '12,34', '1e3', '0x10', null, [4], true])(
  '%j is no deal number',
  (value) => {
    expect(() => parseDealNumber(value)).toThrow(/is not a deal number/);
  },
);

test('a record gets its defaults and standard notation, and loses unknown fields', () => {
  expect(parseRecord({ deal: '7', moves: ['DRAW', '10♥-F', 'as-T2'], verdict: 'x' })).toEqual({
    deal: 7,
    game: 'canfield',
    rules: 'classic',
    moves: ['draw', 'TH-f', 'AS-t2'],
  });
});

test('default rules apply only where the record names none', () => {
  const defaults = { rules: 'any-suit' };
  expect(parseRecord({ deal: 1 }, defaults).rules).toBe('any-suit');
  expect(parseRecord({ deal: 1, rules: 'traditional' }, defaults).rules).toBe('traditional');
});

test('a layout, bare or not, is the same deal as its number', () => {
  const { position } = replay({ deal: 1 });
  expect(replay({ layout }).position).toEqual(position);
  expect(replay(parseRecord(layout)).position).toEqual(position);
  expect(replay({ deal: 1, layout }).position).toEqual(position);
});

test.each([
  [7, 'a record must be an object, not 7'],
  [{}, 'a record needs a "deal" number, a "layout" or a "position"'],
  [{ deal: 2, layout }, '"layout" is not deal 2'],
  [
    { deal: 1, rules: 'vegas' },
    '"vegas" is not a known rule set (use classic, any-suit, traditional, strict, superior, rainbow or saratoga)',
  ],
  [{ deal: 1, game: 'spider' }, '"spider" is not a known game'],
  [{ deal: 1, moves: 'draw' }, '"moves" must be a list, not "draw"'],
  [{ deal: 1, moves: ['draw', '7H-t5'] }, 'move 2: "7H-t5" is not a move'],
  [{ deal: 1, moves: ['\u001b[2J'] }, 'move 1: "\uFFFD[2J" is not a move'],
  [{ ...layout, base: '7H' }, '7H appears twice and JD is missing'],
  [{ ...layout, stock: undefined }, 'the layout has no "stock"'],
  [{ ...layout, tableau: ['9H'] }, '"tableau" must hold 4 cards, not 1'],
  [{ ...layout, tableau: ['9H', 'JH', '1H', 'AH'] }, 'card 3 of "tableau": "1H" is not a card'],
])('bad record %# names its cause', (value, message) => {
  expect(() => parseRecord(value)).toThrow(InputError);
  expect(() => parseRecord(value)).toThrow(message);
});

test('a replay stops at the first illegal move', () => {
  expect(replay({ deal: 1, moves: ['JH-f', '9H-f', 'draw'] })).toMatchObject({
    legal: false,
    at: 1,
    reason: 'The Queen of hearts goes up next',
    foundationCards: 2,
    won: false,
  });
});

describe('cards beside a deal', () => {
  const FREECELL = { game: 'freecell', deal: 617 };
  const { tableau } = dealLayout(617, FREECELL);
  const PLAYED = { deal: 1, moves: ['JH-f', 'draw'] };

  test.each([
    { ...FREECELL, tableau, cells: [], foundations: [] },
    { deal: 1, ...dealLayout(1), foundations: ['jd'], waste: [] },
    { ...PLAYED, ...replay(PLAYED) },
    { deal: 1, base: 'main', position: 3 },
  ])('are accepted if they are its own: %#', (record) => {
    expect(parseRecords(JSON.stringify(record))).toMatchObject([{ deal: record.deal }]);
  });

  test.each([
    [{ ...FREECELL, tableau, cells: ['JD'] }, '"cells" are not deal 617'],
    [{ ...FREECELL, tableau: tableau.slice().reverse() }, '"tableau" are not deal 617'],
    [{ ...FREECELL, position: { foundations: ['AH'] } }, '"position" are not deal 617'],
    [{ deal: 2, ...dealLayout(1) }, '"base" are not deal 2'],
    [{ deal: 1, position: replay(PLAYED).position }, '"position" are not deal 1'],
    [{ layout: dealLayout(1), waste: ['8H'] }, '"waste" are not the layout'],
  ])('are refused if they are not: %#', (record, message) => {
    expect(() => parseRecord(record)).toThrow(message);
    expect(() => parseRecords(JSON.stringify(record))).toThrow(message);
  });
});
