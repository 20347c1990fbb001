import { describe, expect, test } from 'vitest';
import { puzzles, review } from '../../../src/index.ts';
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

  test('gives another game a summary and an accuracy too', async () => {
    expect((await run('review 1 --game freecell')).stdout).toMatch(
      /^Deal 1, FreeCell: 0 moves, 0 mistakes, accuracy 100%\nThe game can still be won\. A careful player’s chance is now \d+%\./,
    );
  });

  test('gives an expert’s chances with --player fair', async () => {
    const input = toLines([{ deal: 57045, moves: ['7S-f'] }]);
    const [careful] = await runJson('review -', input);
    const [fair] = await runJson('review - --player fair', input);
    expect(fair).toMatchObject(await review(JSON.parse(input), { player: 'fair' }));
    expect(fair.summary).toContain('An expert’s chance');
    expect(careful.summary).toContain('A careful player’s chance');
    expect(fair.chances[0]).toBeGreaterThan(careful.chances[0]);
  });

  test.each([
    ['review -', 'is not legal', '{"deal": 1, "moves": ["9H-f"]}'],
    ['review 1 --player hasty', 'careful or fair', ''],
    ['review 1 --seed x', '--seed takes a whole number', ''],
  ])('refuses "%s"', (args, message, input) => expectRefusal(args, message, input));
});

describe('puzzles', () => {
  test("lists a seed's choice, as records that their answers go on from", async () => {
    const chosen = await runJson('puzzles --theme Base --count 3 --seed 2');
    expect(chosen).toMatchObject(Array(3).fill({ theme: 'base', goal: 'foundation' }));
    expect(await runJson('puzzles --theme base --count 3 --seed 3')).not.toEqual(chosen);
    const answered = chosen.map((each) => ({ ...each, moves: [...each.moves, ...each.answer] }));
    expect(await runJson('replay -', toLines(answered))).toMatchObject(
      Array(3).fill({ legal: true }),
    );
  });

  test('shows people the table and the answer', async () => {
    expect((await run('puzzles --theme gap --count 1')).stdout).toMatch(
      /^Deal \d+, classic rules, theme gap, rating \d+\nPlay the reserve's top card\n.*Answer: /s,
    );
  });

  test('lists another game’s as the library does, with what they must do without', async () => {
    const listed = await runJson('puzzles --game Crescent --theme crossing --count 2 --seed 1');
    expect(listed).toEqual(
      await puzzles({ game: 'crescent', theme: 'crossing', count: 2, seed: 1 }),
    );
    expect(listed).toMatchObject(
      Array(2).fill({ game: 'crescent', without: 'shuffle', rating: expect.any(Number) }),
    );
    await expect(puzzles({ game: 'yukon', theme: 'gap' })).rejects.toThrow(
      'hidden, backwards or keep',
    );
    await expect(puzzles({ count: 0 })).rejects.toThrow('count');
  });

  test('names the themes when it does not know one', () =>
    expectRefusal('puzzles --theme luck', 'reserve, gap, threes, keep or base'));
});
