import { expect, test } from 'vitest';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { game as klondike } from '../../../src/games/klondike/rules.ts';
import { stockOrderOf } from '../../../src/handling/stock-order.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { openDeal, positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { topOf } from '../../../src/rules/position.ts';
import { REDEAL } from '../../../src/rules/stock.ts';
import { forAll, position, positionsOf, randomRecords } from '../helpers.ts';

const idsOf = (cards) => cards.map(({ card }) => card?.id ?? '?').join(' ');

test('it shows only cards that were seen, and each of its turns brings its card to the top', () => {
  forAll(
    randomRecords,
    (record) => {
      const history = positionsOf(record);
      const at = history.at(-1);
      const { unseen } = sightOf(history);
      const cards = stockOrderOf(canfield, at, record.moves.map(canfield.parseMove));
      for (const { card, turns, frees } of cards) {
        if (!card) expect(frees).toBeUndefined();
        expect(unseen.has(card?.id)).toBe(false);
        if (card && turns) expect(topOf(positionAfter(canfield, at, turns), 'waste')).toBe(card);
      }
    },
    40,
  );
});

test('it lists the cards in order, and tells what taking one brings up', () => {
  const piles = { reserve: '9D 9H', t1: '7C', t2: 'KS', t3: 'KC', t4: 'QC' };
  const at = position({ ...piles, stock: '8S 5S 4S 3S 6H 3D 2D' });
  const cards = stockOrderOf(canfield, at, [REDEAL]);
  expect(idsOf(cards)).toBe('2D 3D 6H 3S 4S 5S 8S');
  expect(idsOf(cards.filter(({ turns }) => turns))).toBe('6H 5S 8S');
  expect(idsOf(cards.filter(({ frees }) => frees))).toBe('6H');
  expect(idsOf(cards[2].frees.map((index) => cards[index]))).toBe('3D 3S');
});

test('in Klondike, a pass that is not left reaches nothing', () => {
  const moves = ['draw', 'draw'].map(klondike.parseMove);
  const at = positionsAlong(klondike, openDeal(klondike, 1, 'draw-three.passes-1'), moves).at(-1);
  const cards = stockOrderOf(klondike, at, moves);
  expect(cards.filter(({ card }) => card)).toHaveLength(6);
  expect(cards.flatMap(({ index, turns }) => (turns ? index : []))).toEqual([
    5, 8, 11, 14, 17, 20, 23,
  ]);
});
