import { expect, test } from 'vitest';
import { canfield } from '../../../src/games/canfield/game.ts';
import { positionsAlong } from '../../../src/games/game.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { forAll, position, positionsOf, randomRecords } from '../helpers.ts';

const draws = (count) => Array(count).fill('draw');
const after = (moves) => sightOf(positionsOf({ deal: 1, rules: 'classic', moves }));

test('names exactly the cards that have been face up', () => {
  forAll(
    randomRecords,
    (record) => {
      const history = positionsOf(record);
      const shown = history.flatMap(({ piles }) =>
        Object.values(piles).flatMap(({ cards, faceDown }) =>
          cards.slice(faceDown).map(({ id }) => id),
        ),
      );
      const named = JSON.stringify(sightOf(history)).match(/(?<=")[A2-9TJQK][CDHS](?=")/g);
      expect(new Set(named)).toEqual(new Set(shown));
    },
    50,
  );
});

test('remembers the stock only once it has all been turned', () => {
  expect(after(draws(11)).stock).toBeUndefined();
  const { stock } = after([...draws(12), 'redeal']);
  expect(stock.map(({ id }) => id)).toEqual(canfield.deal(1).stock);
});

test('remembers what has moved since a card last left the reserve or the waste', () => {
  const start = position({ fH: 'AH 2H', t1: '4D 3S', t2: '4H', t3: 'AC', waste: 'AD' });
  const lately = (moves) =>
    sightOf(positionsAlong(canfield, start, moves.split(' ').map(canfield.parseMove))).lately;
  expect(lately('3S-t2 AC-f')).toEqual({ crossed: ['AC'], shifted: ['3S'] });
  expect(lately('3S-t2 3S-t1 2H-t1 2H-f')).toEqual({ crossed: ['2H'], shifted: [] });
  expect(lately('3S-t2 AC-f AD-f')).toEqual({ crossed: [], shifted: [] });
});
