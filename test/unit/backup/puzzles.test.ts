import { expect, test } from 'vitest';
import { parseProgress } from '../../../src/formats/puzzle-progress.ts';
import { changesAnything } from '../../../src/web/storage/backup/preview.ts';
import { IS_LONG } from '../long.ts';
import { fixture } from '../wins.ts';
import { device, read } from './device.ts';
import { textOf } from './samples.ts';

const MISTAKE = {
  game: 'canfield',
  rules: 'classic',
  deal: 1,
  moves: ['JH-f'],
  better: ['draw'],
  isSolved: false,
  at: 5,
};
const TRY = { game: 'yukon', deal: 4000052, at: 5, isUnaided: false, isSolved: false };
const withPuzzles = (puzzles) => device([], { state: { puzzles } });

test('an import adds its puzzles to those here, and only once', async () => {
  const solvedThere = { ...MISTAKE, isSolved: true };
  const text = await (await withPuzzles({ solved: [1, 2], mistakes: [solvedThere] })).exportText();
  const other = { ...MISTAKE, deal: 7, moves: ['draw'], at: 9 };
  const here = await withPuzzles({ solved: [2, 3], mistakes: [MISTAKE, other] });
  expect((await here.importText(text)).puzzles).toBe(2);
  expect(await here.database.get('state', 'puzzles')).toEqual({
    solved: [2, 3, 1],
    tries: [],
    mistakes: [solvedThere, other],
  });
  expect(changesAnything(await here.importText(text))).toBe(false);
});

test('of two tries at a puzzle the earlier is the first, whichever side has it', async () => {
  const later = { ...TRY, at: 9, isUnaided: true, isSolved: true };
  const inAnotherGame = { ...later, game: 'crescent' };
  const sides = [[TRY], [later, inAnotherGame]].map((tries) => ({
    solved: [],
    tries,
    mistakes: [],
  }));
  for (const [ours, theirs] of [sides, sides.toReversed()]) {
    const text = await (await withPuzzles(theirs)).exportText();
    const here = await withPuzzles(ours);
    await here.importText(text);
    const { tries } = await here.database.get('state', 'puzzles');
    expect(tries).toEqual([{ ...TRY, isSolved: true }, inAnotherGame]);
    expect(changesAnything(await here.importText(text))).toBe(false);
  }
});

// Neither the sample nor these figures may ever change.
test('a backup of format 3 is imported whole', async () => {
  const here = await device();
  const sample = fixture('backup-v3.json');
  expect(await here.importText(sample)).toMatchObject({ puzzles: 6, damaged: [] });
  expect(await here.database.get('state', 'puzzles')).toEqual(JSON.parse(sample)[2].state.puzzles);
});

test('a file whose puzzles are damaged is refused, with the cause', async () => {
  const text = await (await withPuzzles({ solved: [17], mistakes: [] })).exportText();
  await expect(read(text.replace('[17]', '["x"]'))).rejects.toThrow('solved');
});

test('a damaged entry in the store does not take the others with it', () => {
  expect(parseProgress({ solved: [1, 'x'], tries: [TRY, {}], mistakes: [7, MISTAKE] })).toEqual({
    solved: [1],
    tries: [TRY],
    mistakes: [MISTAKE],
  });
});

const mistakesOn = (first, length) =>
  Array.from({ length }, (_, at) => ({ ...MISTAKE, deal: first + at, moves: ['draw'], at }));
const fileWith = (mistakes, solved = []) => textOf({ state: { puzzles: { solved, mistakes } } });

test('no mistake is dropped, however many there are, even from files that were joined', async () => {
  const here = await withPuzzles({ solved: [], mistakes: mistakesOn(1, 150) });
  const joined = fileWith(mistakesOn(1000, 150)) + fileWith(mistakesOn(2000, 150));
  expect((await here.importText(joined)).puzzles).toBe(300);
  expect((await here.database.get('state', 'puzzles')).mistakes).toHaveLength(450);
});

test('a mistake is kept in standard form, however it was typed', async () => {
  const typed = { ...MISTAKE, rules: 'Classic', deal: '#1', moves: ['j♥ - F'], better: ['DRAW'] };
  expect((await read(fileWith([typed]))).puzzles.mistakes).toEqual([MISTAKE]);
});

test.each([
  [{ moves: ['9H-f'] }, 'move 1 (9H-f) is not legal'],
  [{ better: ['JH-f', 'JH-f'] }, '"better": move 2 (JH-f) is not legal'],
  [{ moves: ['pass'] }, 'move 1'],
  [{ moves: [] }, '"moves"'],
  [{ game: 'poker' }, 'poker'],
  [{ rules: 'vegas' }, 'vegas'],
  [{ deal: 0 }, 'deal'],
])('a mistake with %j is set aside, and not counted', async (fields, cause) => {
  const faulty = { ...MISTAKE, ...fields };
  const { puzzles, damaged } = await (await device()).importText(fileWith([MISTAKE, faulty]));
  expect(puzzles).toBe(1);
  expect(damaged).toMatchObject([{ value: faulty, reason: expect.stringContaining(cause) }]);
  expect(damaged[0].reason).toMatch(/^line 2, mistake 2: /);
});

test.runIf(IS_LONG).each(['moves', 'better'])(
  'a mistake whose %s pass the limit is refused',
  async (name) => {
    const long = { ...MISTAKE, [name]: Array(1_000_001).fill('draw') };
    await expect(read(fileWith([long]))).rejects.toThrow('more than 1,000,000 moves');
  },
);

test('200,000 solved puzzles are counted against as many here', async () => {
  const solved = Array.from({ length: 200_000 }, (_, at) => at + 1);
  const here = await withPuzzles({ solved: solved.slice(5), mistakes: [] });
  expect((await here.importText(fileWith([], solved))).puzzles).toBe(5);
});
