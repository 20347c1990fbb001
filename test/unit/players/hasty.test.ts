import { expect, test } from 'vitest';
import { RealColumns } from '../../../src/games/canfield/engine/real-columns.ts';
import { hastyPlayer, playHastily } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { playOut } from '../../../src/players/player.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { forAll, position, positionsOf, RULES, randomRecords } from '../helpers.ts';

const opening = (deal, rules = 'classic') => [canfield.start(canfield.deal(deal), rules)];
const movesOf = (deal, seed) =>
  playOut(canfield, opening(deal), hastyPlayer(seed)).moves.map(canfield.makeMove);

test.each(RULES)('packed play scores as the plain rules do under %s', (rules) => {
  const scores = new Set();
  for (let deal = 1; deal <= 60; deal++) {
    const real = new RealColumns(openDeal(canfield, deal, rules));
    const end = playOut(canfield, opening(deal, rules), hastyPlayer(deal)).position;
    expect(playHastily(real, deal), `deal ${deal}`).toBe(canfield.foundationCards(end));
    scores.add(canfield.foundationCards(end));
  }
  expect(scores).toContain(52);
  expect(scores.size).toBeGreaterThan(10);
});

test('a seed always plays the same game, and other seeds play others', () => {
  expect(movesOf(4, 7)).toEqual(movesOf(4, 7));
  const games = Array.from({ length: 20 }, (_, seed) => movesOf(4, seed).join());
  expect(new Set(games).size).toBeGreaterThan(10);
});

test('gives up only when no card in view can go up and no gap is open to the reserve', () => {
  forAll(
    randomRecords,
    (record) => {
      const end = playOut(canfield, positionsOf(record), hastyPlayer(record.deal)).position;
      const missed = canfield.moves(end).filter(({ kind, card, to }) => {
        const isReserveCard = card === end.piles.reserve.cards.at(-1)?.id;
        return (
          kind === 'card' && (to.startsWith('f') || (isReserveCard && !end.piles[to].cards[0]))
        );
      });
      expect(missed).toEqual([]);
    },
    40,
  );
});

test('every style sends up a card that it held back, once the stock is gone', () => {
  const sight = sightOf([position({ fC: 'AC 2C 3C 4C 5C 6C', t1: '7C' })]);
  for (let seed = 0; seed < 40; seed++) {
    expect(runToEnd(hastyPlayer(seed)(sight)).map(canfield.makeMove)).toEqual(['7C-f']);
  }
});

test('the rules stop a player that makes an illegal move', () => {
  function* cheat() {
    yield;
    return [canfield.parseMove('9H-f')];
  }
  expect(() => playOut(canfield, opening(1), cheat)).toThrow('Foundations start');
});
