import { expect, test } from 'vitest';
import { GRADED } from '../graded.ts';
import { WINS } from '../wins.ts';
import { run, runJson, toLines } from './command.ts';

test('hint gives a move and its reason, or says why there is none', async () => {
  const records = [
    { deal: 279, rules: 'traditional' },
    { deal: 99, moves: ['6H-f', 'draw'] },
    { deal: 374, rules: 'traditional' },
    WINS[0],
  ];
  expect(await runJson('hint -', toLines(records))).toMatchObject([
    {
      deal: 279,
      move: '8C-t1',
      reason: 'Frees a column for the reserve’s 2♥',
      verdict: 'winnable',
    },
    { move: null, reason: 'The game is lost; it could still be won at the deal' },
    { move: null, reason: 'This deal could never be won', verdict: 'unwinnable' },
    { move: null, reason: 'The game is already won' },
  ]);
});

test('autoplay by hints wins graded deals, and stops at once in a lost one', async () => {
  const graded = GRADED.classic.pick('hard', 5, 3).map((deal) => ({ deal }));
  const played = await runJson('autoplay - --player hint', toLines([...graded, { deal: 13 }]));
  expect(played.map(({ foundationCards }) => foundationCards)).toEqual([52, 52, 52, 1]);
  expect(played[3].moves).toEqual([]);
});

test('hint and review say what a time limit has left undecided, and show no progress in a pipe', async () => {
  const input = JSON.stringify({ game: 'forty-thieves', deal: 3, moves: ['draw', 'draw'] });
  const hinted = await run('hint - --time-limit 1', { input });
  const reviewed = await run('review - --time-limit 1', { input });
  expect(hinted.stdout).toContain('the search could not tell in time');
  expect(reviewed.stdout).toContain('The time ran out, so moves 1 to 2 are not judged.');
  expect([hinted.stderr, reviewed.stderr]).toEqual(['', '']);
});
