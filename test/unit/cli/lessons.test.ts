import { describe, expect, test } from 'vitest';
import { THROWN_AWAY } from '../wins.ts';
import { expectRefusal, run, runJson, toLines } from './command.ts';

describe('review', () => {
  const record = { ...THROWN_AWAY, moves: THROWN_AWAY.moves.slice(0, 23) };

  test('gives Canfield a chance for each position, and notes whose moves can be played', async () => {
    const [{ chances, notes }] = await runJson('review -', toLines([record]));
    expect(chances).toHaveLength(24);
    expect(notes).toContainEqual(expect.objectContaining({ at: 22, kind: 'mistake' }));
    const betters = notes.map(({ at, better }) => ({
      ...record,
      moves: [...record.moves.slice(0, at), ...better],
    }));
    expect(await runJson('replay -', toLines(betters))).toMatchObject(
      notes.map(() => ({ legal: true })),
    );
  });

  test('gives another game no chances', async () => {
    expect((await run('review 1 --game freecell')).stdout).toMatch(/0 moves, 0 mistakes\n$/);
  });

  test.each([
    ['review -', 'is not legal', '{"deal": 1, "moves": ["9H-f"]}'],
    ['review 1 --seed x', '--seed takes a whole number', ''],
  ])('refuses "%s"', (args, message, input) => expectRefusal(args, message, input));
});

describe('puzzles', () => {
  test("lists a seed's choice, as records that their answers go on from", async () => {
    const puzzles = await runJson('puzzles --theme Base --count 3 --seed 2');
    expect(puzzles).toMatchObject(Array(3).fill({ theme: 'base', goal: 'foundation' }));
    expect(await runJson('puzzles --theme base --count 3 --seed 3')).not.toEqual(puzzles);
    const answered = puzzles.map((each) => ({ ...each, moves: [...each.moves, ...each.answer] }));
    expect(await runJson('replay -', toLines(answered))).toMatchObject(
      Array(3).fill({ legal: true }),
    );
  });

  test('shows people the table and the answer', async () => {
    expect((await run('puzzles --theme gap --count 1')).stdout).toMatch(
      /^Deal \d+, classic rules, theme gap: Play the reserve's top card\n.*Answer: /s,
    );
  });

  test('names the themes when it does not know one', () =>
    expectRefusal('puzzles --theme luck', 'reserve, gap, threes, keep or base'));
});
