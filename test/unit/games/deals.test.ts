import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DECK } from '../../../src/cards/card.ts';
import { shuffle } from '../../../src/cards/shuffle.ts';
import { parseDeal } from '../../../src/formats/deal.ts';
import { parseGame } from '../../../src/games/registry.ts';

// As printed by `make-microsoft-freecell-board -t N`: the first column and the last.
test.each([
  [1, 'JD KD 2S 4C 3S 6D 6S', '5H 3H 3C 7S 7D TC'],
  [617, '7D TD TH KD 4C 4S JD', 'AH KH TC JS 2S QH'],
  [11982, 'AH 3D KD JC 6C JD KC', 'JS KS 3C 7C 7S 5H'],
  [32000, 'QD 3S 8C JH 3D 6H TC', 'TH 6D 7H QH 8S 4S'],
  [1000000, '2D 9C KD JD 3H TC TS', 'TD 4C KS 8C 8S JS'],
  [2147483647, '9S JH 7S 5S 5D 5C 7D', '4S JC 4D 9H JS KS'],
])('FreeCell deal %i is Microsoft’s', (deal, first, last) => {
  const { tableau } = parseGame('freecell').deal(deal);
  expect([tableau[0].join(' '), tableau[7].join(' ')]).toEqual([first, last]);
});

test('Klondike is dealt row by row, and the next card tops the stock', () => {
  const cards = shuffle(DECK, 5).map(({ id }) => id);
  const { tableau, stock } = parseGame('klondike').deal(5);
  expect(tableau.slice(0, 3)).toEqual(
    [[0], [1, 7], [2, 8, 13]].map((at) => at.map((i) => cards[i])),
  );
  expect(stock).toEqual(cards.slice(28).reverse());
});

// Saved games and shared links hold only a deal's number and the ids of its cards.
test.each([
  ['klondike', '4b6ae683fae8'],
  ['freecell', '6fde259f33b7'],
  ['yukon', 'd42b35ec675b'],
  ['forty-thieves', 'a0f00016494b'],
  ['crescent', 'dca78b0cf9f1'],
])('the deals of %s never change', (id, digest) => {
  const game = parseGame(id);
  const piles = [1, 2, 1000, 2 ** 31 - 1].flatMap((deal) =>
    Object.entries(game.start(game.deal(deal), game.ruleSets[0].id).piles).map(
      ([pile, { cards, faceDown }]) => `${pile} ${faceDown} ${cards.map((card) => card.id)}`,
    ),
  );
  expect(createHash('sha256').update(piles.sort().join('\n')).digest('hex').slice(0, 12)).toBe(
    digest,
  );
});

test.each([
  ['klondike', '1 2 3 4 5 6 7', '0 1 2 3 4 5 6'],
  ['freecell', '7 7 7 7 6 6 6 6', '0 0 0 0 0 0 0 0'],
  ['yukon', '1 6 7 8 9 10 11', '0 1 2 3 4 5 6'],
  ['forty-thieves', '4 '.repeat(10).trim(), '0 '.repeat(10).trim()],
  ['crescent', '6 '.repeat(16).trim(), '5 '.repeat(16).trim()],
])('%s opens with columns of %s, of which %s are face down', (id, sizes, hidden) => {
  const game = parseGame(id);
  const { piles } = game.start(game.deal(1), game.ruleSets[0].id);
  const columns = Object.keys(piles).flatMap((pile) => (pile[0] === 't' ? piles[pile] : []));
  expect(columns.map(({ cards }) => cards.length).join(' ')).toBe(sizes);
  expect(columns.map(({ faceDown }) => faceDown).join(' ')).toBe(hidden);
});

const swap = (from, to) => (layout) => JSON.parse(JSON.stringify(layout).replace(from, to));

// biome-ignore format: a table reads best with one case to a line.
test.each([
  ['freecell', swap('7D', '7H'), '7H appears twice and 7D is missing'],
  ['forty-thieves', swap('7D', '7H'), '7H appears 3 times and 7D is missing'],
  ['crescent', swap('KD', 'AH'), 'AH appears 3 times and KD is missing'],
  ['freecell', swap('JD', 'JX'), 'card 1 of pile 1 of "tableau": "JX" is not a card'],
  ['freecell', swap('"JD",', ''), 'pile 1 of "tableau" must hold 7 cards, not 6'],
  ['yukon', ({ tableau }) => ({ tableau: tableau.slice(1) }), '"tableau" must hold 7 piles, not 6'],
  ['klondike', ({ tableau }) => ({ tableau }), 'the layout has no "stock"'],
])('a faulty layout of %s is named (%#)', (id, damage, message) => {
  const game = parseGame(id);
  expect(() => parseDeal(game, damage(game.deal(1)))).toThrow(message);
});

test.each([
  ['klondike', ['7H-t8', '7H-c1', '7H-f2', '7Hb-f', 'shuffle']],
  ['freecell', ['7H-c5', '7H-t9', 'draw']],
  ['forty-thieves', ['redeal', '7H-t11', '7Hbb-f', '7H-f3', '7H-fH']],
  ['crescent', ['draw', '7H-t17', 'b-f']],
])('%s has no moves %j', (id, moves) => {
  for (const move of moves) expect(() => parseGame(id).parseMove(move)).toThrow('is not a move');
});

test('a twin may be written as people write cards', () => {
  const { makeMove, parseMove } = parseGame('crescent');
  expect(makeMove(parseMove(' 10♥B - F2 '))).toBe('THb-f2');
});
