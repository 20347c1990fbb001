// Typed boards that count their hidden cards, or leave them or the base unsaid.
import { expect, test } from 'vitest';
import { parseRecord, parseRecords } from '../../../src/index.ts';
import { fixture } from '../wins.ts';

const read = (text, options?) => parseRecords(text.replaceAll(' / ', '\n'), options)[0];
const canfield = (piles) => read(`Canfield / ${piles} / 9D / KC / 3S / QD`).position;
const unseen = (count) => Array(count).fill('??');
const FRESH = parseRecord({
  base: '5H',
  reserve: [...unseen(12), 'AS'],
  stock: unseen(34),
  tableau: ['9D', 'KC', '3S', 'QD'],
}).position;
const ASKS = 'which card started the foundations (add a line such as Base: 5♥)';

test.each([
  'Foundations: 5H / Reserve: AS / Stock: 34 cards',
  'Foundations: 5H / Reserve: 12 down, AS',
  'Foundations: 5H / Reserve: AS',
  'Base: 5♥ / Reserve: AS / Stock: 34',
  ...[
    'A♠ (13 cards)',
    'AS (13)',
    'AS and 12 face down',
    'AS (12 cards face down)',
    'ace of spades + 12 hidden',
    '13 cards, top AS',
    '13 cards (AS on top)',
    '13 cards, top card: A♠',
    'A♠ (13 Karten)',
  ].map((reserve) => `Foundations: 5H / Reserve: ${reserve} / Stock: 34 cards left`),
])('a fresh deal: %s', (piles) => {
  expect(canfield(piles)).toEqual(FRESH);
});

test('a fresh deal may hold a card of the base’s suit', () => {
  const { game, position } = read(
    'Canfield / Foundations: 5H / Reserve: 12 down, AS / 9D / KH / 3S / QD',
  );
  expect([game, position.base, position.stock]).toEqual(['canfield', '5', unseen(34)]);
});

test.each(['2H', '3H', '4H', '5H'])('a board on %s does not end where Storehouse would', (card) => {
  const text = `Foundations: ${card} / Reserve: 12 down, AS / Stock: 34 / 9D / KC / 3S / QD`;
  expect(read(text, { game: 'canfield' }).position.tableau).toEqual(FRESH.tableau);
});

test('the stock and the waste may be counted too', () => {
  const piles = 'Base: 5H / Reserve: AS (13 cards)';
  for (const stock of ['Stock: 32 cards, top 5S', 'Talon: 5S and 31 face down'])
    expect(canfield(`${piles} / ${stock} / Waste: 2C 7D (2 cards)`)).toMatchObject({
      stock: [...unseen(31), '5S'],
      waste: ['2C', '7D'],
    });
  expect(canfield(`${piles} / Stock: 5S, 33 face down`).stock).toEqual(['5S', ...unseen(33)]);
});

test.each([
  // Only the count says how long the foundations are.
  ['Foundations: 5H / Reserve: AS / Stock: 30 cards / Waste: 2C 3C 4C 6C 7C', ASKS],
  ['Foundations: 7H / Reserve: 11 cards, top 5S / Stock: 34 cards', ASKS],
  ['Foundations: 5H 6S / Reserve: AD / Stock: 34 cards', ASKS],
  ['Foundations: 5H 6S / Reserve: AD / Stock: 33 cards', ASKS],
  ['Reserve: AS (13 cards) / Stock: 34 cards', ASKS],
  // The 4H would be there twice if the foundation were any longer.
  ['Foundations: 5H / Reserve: 4H (11 cards) / Stock: 34 cards', /: 2 cards are missing$/],
  ['Base: 5H / Reserve: AS (13 cards) / Stock: 34 cards / Waste: 5S (2 cards)', 'must be named'],
])('no base is made up: %s', (piles, cause) => {
  expect(() => canfield(piles)).toThrow(cause);
});

test('a Klondike deal with no word of its stock has not seen it', () => {
  const columns = ['JD', '8D', '8C', '8H', '4C', '6S', '2H']
    .map((top, at) => '?? '.repeat(at) + top)
    .join(' / ');
  expect(read(columns)).toEqual(read(`${columns} / Stock: 24 cards`));
  expect(read(`${columns} / Waste: 2C 3C 9S`).position.stock).toEqual(unseen(21));
  expect(() => read(`${columns} / Stock: empty`)).toThrow('24 cards are missing');
});

test('a deal may be asked for politely', () => {
  expect(read('Game 11982 in freecell please')).toEqual(
    parseRecord({ game: 'freecell', deal: 11982 }),
  );
});

test('the manual’s Canfield board is read', () => {
  const [, board] = /```\n(Canfield[^`]+)/.exec(fixture('../../docs/players/your-own-cards.md'));
  expect(read(board).position).toMatchObject({ base: '5', reserve: [...unseen(10), 'AS'] });
});
