import { describe, expect, test } from 'vitest';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { Random } from '../../../src/players/random.ts';
import { determinize, sightOf } from '../../../src/players/sight.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { allCards, randomPlay } from '../games/samples.ts';
import { forAll, position, positionsOf } from '../helpers.ts';

const idsOf = (cards) => cards.map(({ id }) => id);

describe.each(GAMES)('in $name', (game) => {
  test('the unseen cards are exactly those that have never been face up', () => {
    forAll(
      randomPlay(game),
      (history) => {
        const shown = history.flatMap(({ piles }) =>
          Object.values(piles).flatMap(({ cards, faceDown }) => cards.slice(faceDown)),
        );
        const never = allCards(history[0]).filter((card) => !shown.includes(card));
        expect([...sightOf(history).unseen]).toEqual(idsOf(never).sort());
      },
      15,
    );
  });

  test('a sight is the same in whatever order the unseen cards lie, and keeps all the rest', () => {
    forAll(
      randomPlay(game, 0),
      ([at]) => {
        const sight = sightOf([at]);
        const redealt = determinize(at, new Random(1).shuffled([...sight.unseen]));
        expect(sightOf([redealt])).toEqual(sight);
        expect(viewOf(sight.position)).toEqual(viewOf(at));
        expect(idsOf(allCards(redealt)).sort()).toEqual(idsOf(allCards(at)).sort());
      },
      15,
    );
  });
});

test('the stock is remembered once it has been turned', () => {
  const moves = [...Array(12).fill('draw'), 'redeal'];
  const { piles } = sightOf(positionsOf({ deal: 1, rules: 'classic', moves })).position;
  expect(idsOf(piles.stock.cards)).toEqual(canfield.deal(1).stock);
  expect(idsOf(piles.reserve.cards)).not.toEqual(canfield.deal(1).reserve);
});

test('positions are remembered until a card leaves the reserve or the waste', () => {
  const start = position({ fH: 'AH 2H', t1: '4D 3S', t2: '4H', t3: 'AC', waste: 'AD' });
  const historyOf = (moves) =>
    positionsAlong(canfield, start, moves.split(' ').map(canfield.parseMove));
  for (const history of ['3S-t2 AC-f', '2H-t1 2H-f'].map(historyOf))
    expect(sightOf(history).recent).toEqual(history);
  const history = historyOf('3S-t2 AC-f AD-f');
  expect(sightOf(history).recent).toEqual(history.slice(-1));
});
