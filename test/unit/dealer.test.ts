import { expect, test } from 'vitest';
import { DEFAULT_TABLE } from '../../src/games/default-game.ts';
import { dealingOrder } from '../../src/levels/catalogue.ts';
import { dealGame } from '../../src/web/state/dealer.ts';
import { loadCatalogue } from './graded.ts';

test('a level is used up before any deal comes twice, whatever other levels are dealt', async () => {
  const level = (await loadCatalogue('canfield', 'classic')).deals('hard');
  let stored = { dealt: { seed: 7, counts: {} } };
  const archive = {
    state: async (key) => stored[key],
    write: ({ state }) => {
      stored = structuredClone(state);
    },
  };
  const deal = async (choice) =>
    (await dealGame(archive, DEFAULT_TABLE, 'classic', choice)).attempt.session.deal;
  const met = [];
  while (met.length < level.length) {
    if (met.length % 100 === 0) await deal('easy');
    met.push(await deal('hard'));
  }
  expect(met.toSorted((a, b) => a - b)).toEqual(level);
  expect(await deal('hard')).toBe(met[0]);
});

test('a first visit’s deal is the first of the order that it goes on with', async () => {
  const level = (await loadCatalogue('canfield', 'classic')).deals('easy');
  let dealt: unknown;
  const archive = {
    state: async () => undefined,
    write: ({ state }) => {
      dealt = state.dealt;
    },
  };
  const { attempt } = await dealGame(archive, DEFAULT_TABLE, 'classic', 'easy');
  expect(attempt.session.deal).toBe(dealingOrder(level, dealt.seed)(0));
  expect(dealt.counts).toEqual({ 'canfield classic easy': 1 });
});
