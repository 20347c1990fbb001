import { expect, test } from 'vitest';
import { Coach, HINT_MS } from '../../../src/coach/coach.ts';
import { isReversible } from '../../../src/coach/lines.ts';
import { Oracle } from '../../../src/coach/oracle.ts';
import { openDeal, positionsAlong } from '../../../src/rules/game.ts';
import { Deadline, runToEnd } from '../../../src/search/sliced.ts';
import { coachingOf } from '../coaches.ts';

const coaching = coachingOf('crescent');
const { game } = coaching;
const start = openDeal(game, 1, 'easy');

test('a hurried hint that cannot tell says that it was cut short, and a patient one then wins', () => {
  const coach = new Coach({ ...coaching, effort: { glance: 10, quick: 10 } });
  const usual = () => new Deadline(HINT_MS);
  expect(runToEnd(coach.hint([start], usual())).kind).toBe('winning');
  const history = [start, game.play(start, game.parseMove('shuffle')).position];
  expect(runToEnd(coach.hint(history, usual()))).toMatchObject({ kind: 'guess', isCutShort: true });
  expect(runToEnd(coach.hint(history)).kind).toBe('winning');
});

test('where a short search fails, a stray that can be undone leads back to the known win', () => {
  const oracle = new Oracle({ ...coaching, effort: { modest: 10 } });
  const win = runToEnd(oracle.line(start));
  const extraMoves = positionsAlong(game, start, win.slice(0, 40)).flatMap((at, made) =>
    game
      .moves(at)
      .map((move) => game.play(at, move).position)
      .filter((after) => isReversible(game, at, after))
      .map((after) => runToEnd(oracle.line(after)).length - (win.length - made)),
  );
  expect(extraMoves).toContain(1);
  expect(Math.max(...extraMoves)).toBeLessThanOrEqual(1);
});
