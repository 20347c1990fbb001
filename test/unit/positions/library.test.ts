import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import {
  deal,
  gradedDeals,
  hint,
  InputError,
  listGames,
  replay,
  review,
  solve,
} from '../../../src/index.ts';
import { fixture } from '../wins.ts';

test('hint takes a record or a position, and peeks unless told not to', async () => {
  const answer = await hint({ deal: 1 });
  expect(answer).toEqual({
    move: 'JH-f',
    reason: expect.any(String),
    plan: ['JH-f'],
    aim: expect.any(String),
    verdict: 'winnable',
  });
  expect(await hint(deal(1))).toEqual(answer);
  expect(await hint(deal(1), { peek: false })).toMatchObject({ verdict: 'unknown' });
  await expect(hint({ deal: 1, moves: ['9H-f'] })).rejects.toThrow('move 1 (9H-f) is not legal');
  await expect(hint(null)).rejects.toThrow(InputError);
});

test('review gives a chance for each position', async () => {
  const record = JSON.parse(fixture('thrown-away.json'));
  const { chances } = await review({ ...record, moves: record.moves.slice(0, 3) });
  expect(chances).toHaveLength(4);
  await expect(review(record, { seed: -1 })).rejects.toThrow(InputError);
});

test('graded deals are records of games that can be won', async () => {
  const deals = await gradedDeals('hard', { game: 'freecell', count: 2, seed: 5 });
  expect(deals.map((record) => solve(replay(record).position).verdict)).toEqual([
    'winnable',
    'winnable',
  ]);
  await expect(gradedDeals('easy', { rules: 'saratoga' })).rejects.toThrow('has no levels');
  await expect(gradedDeals('fiendish')).rejects.toThrow('not a known level');
});

test('every listed game, rule set and switch can be dealt', () => {
  const games = listGames();
  expect(games.map(({ id }) => id)).toHaveLength(7);
  for (const { id: game, ruleSets, switches } of games) {
    const names = [
      ...ruleSets.map(({ id }) => id),
      ...switches.map((each) => `${ruleSets[0].id}.${each}`),
    ];
    for (const rules of names) expect(deal(1, { game, rules }).game).toBe(game);
  }
});

test('a program that imports only the rules is bundled without the search or the coach', async () => {
  const library = fileURLToPath(new URL('../../../dist/node/index.js', import.meta.url));
  const program = `import { deal, legalMoves, play } from ${JSON.stringify(library)}; console.log(legalMoves(play(deal(1), 'draw')));`;
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'program',
        resolveId: (id) => (id === 'program' ? id : null),
        load: (id) => (id === 'program' ? program : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'program' } },
  });
  const { code, moduleIds } = output.find(({ isEntry }) => isEntry);
  expect(moduleIds.filter((id) => /engines|coach|fair/.test(id))).toEqual([]);
  expect(code.length).toBeLessThan(70_000);
});
