import { expect, test } from 'vitest';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { GUIDED_GAME } from '../../../src/games/canfield/table/guide.ts';
import { levelOf } from '../../../src/games/catalogues.ts';
import { DEFAULT_TABLE } from '../../../src/games/default-game.ts';
import { solve } from '../../../src/index.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { positionOf, startSession, takeTurn, undo } from '../../../src/session/session.ts';
import { lessonAt, STEP_COUNT } from '../../../src/web/features/guide/lesson.ts';
import { sceneOf } from '../../../src/web/state/scene-of.ts';

const START = startSession(DEFAULT_TABLE, GUIDED_GAME.deal, GUIDED_GAME.rules);
const after = (session, ...moves) =>
  moves.reduce((before, move) => takeTurn(before, [canfield.parseMove(move)]), session);

/** Each session on the way of a player who does as the guide says. */
function follow(assists) {
  const sessions = [START];
  for (let at = lessonAt(START); at.kind === 'step'; at = lessonAt(sessions.at(-1))) {
    sessions.push(takeTurn(sessions.at(-1), [at.move], assists));
  }
  return sessions;
}

test('the guided deal is an Easy one', async () => {
  expect(await levelOf(canfield, GUIDED_GAME.rules, GUIDED_GAME.deal)).toBe('easy');
});

test('the eight steps come in order, and a tap makes each move that they name', () => {
  const sessions = follow().slice(0, -1);
  expect([...new Set(sessions.map((at) => lessonAt(at).number))]).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(STEP_COUNT).toBe(8);
  for (const session of sessions) {
    const { move, text } = lessonAt(session);
    if (move.kind === 'pile') continue;
    const { moves } = sceneOf(DEFAULT_TABLE, positionOf(session));
    expect(moves.find(({ card }) => card === move.card)).toEqual(move);
    expect(text.parts).toContainEqual(expect.objectContaining({ id: move.card }));
  }
});

test.each([
  { fillGaps: false, sendUp: false },
  { fillGaps: true, sendUp: false },
  { fillGaps: false, sendUp: true },
  { fillGaps: true, sendUp: true },
])('with the settings %j the guide hands over a game that can be won', (assists) => {
  const end = follow(assists).at(-1);
  expect(lessonAt(end).kind).toBe('hand-over');
  expect(solve(positionOf(end)).verdict).toBe('winnable');
  expect(lessonAt(after(end, 'draw')).kind).toBe('over');
});

test('whatever is played in the last step, the game handed over can be won', () => {
  const first = follow().find((session) => lessonAt(session).number === STEP_COUNT);
  const reached = new Map([['', first]]);
  const verdicts = [];
  for (const session of reached.values()) {
    const position = positionOf(session);
    if (lessonAt(session).kind === 'hand-over') {
      verdicts.push(solve(position).verdict);
      continue;
    }
    expect(canfield.refusal(position, lessonAt(session).move)).toBeUndefined();
    for (const move of canfield.moves(position)) {
      const next = takeTurn(session, [move]);
      const key = lessonAt(next).kind + keyOf(positionOf(next));
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  expect(verdicts.length).toBeGreaterThan(20);
  expect(new Set(verdicts)).toEqual(new Set(['winnable']));
});

test('the guide follows an undo, and knows the way back from other moves', () => {
  const third = after(START, '5D-f', '2C-t3');
  expect(lessonAt(third).number).toBe(3);
  expect(lessonAt(undo(third)).number).toBe(2);
  expect(lessonAt(after(third, 'draw', 'draw'))).toEqual({ kind: 'astray', played: 2 });
  expect(lessonAt(after(START, 'draw'))).toEqual({ kind: 'astray', played: 0 });
});

test('the same deal under other rules is not guided', () => {
  expect(lessonAt(startSession(DEFAULT_TABLE, GUIDED_GAME.deal, 'any-suit')).kind).toBe('over');
});
