import { expect, test } from 'vitest';
import { Coach, HINT_MS } from '../../../src/coach/coach.ts';
import { isReversible } from '../../../src/coach/lines.ts';
import { Oracle } from '../../../src/coach/oracle.ts';
import { openDeal, positionsAlong } from '../../../src/rules/game.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { Deadline, runToEnd } from '../../../src/search/sliced.ts';
import { coachingOf } from '../coaches.ts';

const coaching = coachingOf('crescent');
const { game } = coaching;
const start = openDeal(game, 1, 'easy');

test('a hurried hint that cannot tell says that it was cut short, and a patient one then wins', () => {
  const coach = new Coach({ ...coaching, effort: { glance: 10, quick: 10 } });
  expect(runToEnd(coach.hint([start])).kind).toBe('winning');
  const history = [start, game.play(start, game.parseMove('shuffle')).position];
  expect(runToEnd(coach.hint(history, new Deadline(HINT_MS)))).toMatchObject({
    kind: 'guess',
    isCutShort: true,
  });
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

test('guesses from coaches with no memory do not undo each other', () => {
  const opening = openDeal(game, 2, 'hard');
  const made =
    'JD-t10 4H-t15 4H-t1 QC-f2 JC-f2 KS-t4 KS-t14 4H-t15 QS-f2 TCb-f2 QDb-f2 JD-f2 TDb-f2 9C-f2';
  const history = positionsAlong(game, opening, made.split(' ').map(game.parseMove));
  for (let hints = 0; hints < 4; hints++) {
    const coach = new Coach({ ...coaching, effort: { glance: 10, modest: 10, full: 10 } });
    const { kind, move } = runToEnd(coach.hint(history));
    expect(kind).toBe('guess');
    history.push(game.play(history.at(-1), move).position);
  }
  expect(new Set(history.slice(-5).map(keyOf)).size).toBe(5);
});
