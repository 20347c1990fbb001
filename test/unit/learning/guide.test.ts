import { expect, test } from 'vitest';
import { loadCatalogue } from '../../../src/games/catalogues.ts';
import { importHelp, importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { solve } from '../../../src/index.ts';
import { startSession, takeMoves, undo } from '../../../src/session/session.ts';
import { lessonAt, rulePointsOf } from '../../../src/web/features/guide/lesson.ts';

async function guidedGame(id, deal?) {
  const table = await importTable(id);
  const { ruleSets } = table.game;
  const rules = (ruleSets.find(({ level }) => level === 'easy') ?? ruleSets[0]).id;
  const start = startSession(
    table,
    deal ?? (await loadCatalogue(id, rules)).deals('easy')[0],
    rules,
  );
  const points = rulePointsOf((await importHelp(id)).help(start.opening));
  const after = (...moves) => takeMoves(start, moves.map(table.game.parseMove));
  return { start, points, after, parse: table.game.parseMove };
}

test.each(MANIFEST.map(({ id }) => id))(
  'in %s every rule is told once, the goal first, within twenty moves',
  async (id) => {
    const { start, points, after, parse } = await guidedGame(id);
    const { moves } = solve(start.opening);
    const lessons = moves
      .slice(0, 22)
      .map((move, at) => lessonAt(points, after(...moves.slice(0, at)), parse(move)));
    const told = lessons.flatMap(({ point }) => point ?? []);
    expect(points.length).toBeGreaterThan(6);
    expect(told).toHaveLength(points.length);
    expect(new Set(told)).toEqual(new Set(points));
    expect(told[0].subject).toBe('goal');
    const end = lessons.findIndex(({ kind }) => kind === 'hand-over');
    expect(end).toBeLessThanOrEqual(20);
    expect(lessons[end + 1].kind).toBe('over');
  },
);

test('a rule is told with a move that shows it, and an undo goes back to it', async () => {
  const { points, after, parse } = await guidedGame('canfield', 267837);
  const moves = ['5D-f', '2C-t3', '7D-t2', '5H-f', 'draw', 'AD-t3'];
  const lessons = moves.map((move, at) =>
    lessonAt(points, after(...moves.slice(0, at)), parse(move)),
  );
  expect(lessons.map(({ point }) => point.text)).toEqual([
    'Move all 52 cards to the four foundations at the top.',
    'The reserve starts with 13 cards, and its top card is always in play.',
    'Build down, red on black and black on red.',
    'In this deal each starts with a 5, the base rank, and rises in its suit to the 4.',
    'Turn three cards at a time onto the waste.',
    'A King goes on an Ace.',
  ]);
  expect(lessonAt(points, undo(after(...moves)), parse('AD-t3'))).toEqual(lessons.at(-1));
});
