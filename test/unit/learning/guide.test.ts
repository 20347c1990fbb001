import { expect, test } from 'vitest';
import { importHelp, importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { solve } from '../../../src/index.ts';
import { startSession, takeMoves } from '../../../src/session/session.ts';
import { lessonAt, stepsOf } from '../../../src/web/features/guide/lesson.ts';
import { loadCatalogue } from '../graded.ts';

/** What a player is told who reads each step and makes these moves, or else the solver's. */
async function follow(id, deal?, given?) {
  const table = await importTable(id);
  const { ruleSets, parseMove } = table.game;
  const rules = (ruleSets.find(({ level }) => level === 'easy') ?? ruleSets[0]).id;
  let session = startSession(
    table,
    deal ?? (await loadCatalogue(id, rules)).deals('easy')[0],
    rules,
  );
  const steps = stepsOf((await importHelp(id)).help(session.opening));
  const moves = given ?? solve(session.opening).moves;
  const told = [];
  for (let reading = { read: [], played: 0 }; told.at(-1) !== 'over'; ) {
    const move = moves[session.played];
    const { kind, at } = lessonAt(steps, reading, session, parseMove(move));
    told.push(kind === 'rule' ? steps[at] : kind === 'move' ? move : kind);
    if (kind === 'rule') reading = { read: [...reading.read, at], played: session.played };
    else session = takeMoves(session, [parseMove(move)]);
  }
  return { steps, told };
}

test.each(MANIFEST.map(({ id }) => id))(
  'in %s every rule is told once and in one piece, the goal first, within fifteen moves',
  async (id) => {
    const { steps, told } = await follow(id);
    const read = told.filter(({ text }) => text);
    expect(read).toHaveLength(steps.length);
    expect(new Set(read)).toEqual(new Set(steps));
    expect(told[0]).toBe(steps[0]);
    for (const [at, step] of steps.entries())
      if (steps[at - 1]?.subject === step.subject)
        expect(told[told.indexOf(step) - 1]).toBe(steps[at - 1]);
    expect(told.length - read.length).toBeLessThanOrEqual(15);
    expect(told.slice(-2)).toEqual(['hand-over', 'over']);
  },
);

test('a rule is told just before the first move that shows it', async () => {
  const moves = ['5D-f', '2C-t3', '7D-t2', '5H-f', 'draw', 'AD-t3', 'KS-t3'];
  const { told } = await follow('canfield', 267837, moves);
  expect([...new Set(told.map((each) => each.subject ?? each))].join(' ')).toBe(
    'goal 5D-f reserve 2C-t3 building 7D-t2 5H-f press draw hand-over over',
  );
});

test('a player who only draws still hears every rule', async () => {
  const { steps, told } = await follow('forty-thieves', 10095, Array(20).fill('draw'));
  expect(told).toEqual(expect.arrayContaining(steps));
});
