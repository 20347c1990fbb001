import { expect, test } from 'vitest';
import { mergeProgress, parseProgress } from '../../../src/formats/puzzle-progress.ts';
import { changesAnything } from '../../../src/web/storage/backup/preview.ts';
import { device, read } from './device.ts';

const MISTAKE = {
  game: 'canfield',
  rules: 'classic',
  deal: 99,
  moves: ['6H-f'],
  better: ['draw'],
  isSolved: false,
  at: 5,
};
const withPuzzles = (puzzles) => device([], { state: { puzzles } });

test('an import adds its puzzles to those here, and only once', async () => {
  const solvedThere = { ...MISTAKE, isSolved: true };
  const text = await (await withPuzzles({ solved: [1, 2], mistakes: [solvedThere] })).exportText();
  const other = { ...MISTAKE, deal: 7, at: 9 };
  const here = await withPuzzles({ solved: [2, 3], mistakes: [MISTAKE, other] });
  expect((await here.importText(text)).puzzles).toBe(2);
  expect(await here.database.get('state', 'puzzles')).toEqual({
    solved: [2, 3, 1],
    mistakes: [solvedThere, other],
  });
  expect(changesAnything(await here.importText(text))).toBe(false);
});

test('a file whose puzzles are damaged is refused, with the cause', async () => {
  const text = await (await withPuzzles({ solved: [17], mistakes: [] })).exportText();
  await expect(read(text.replace('[17]', '["x"]'))).rejects.toThrow('solved');
});

test('a damaged entry in the store does not take the others with it', () => {
  expect(parseProgress({ solved: [1, 'x'], mistakes: [7, MISTAKE] })).toEqual({
    solved: [1],
    mistakes: [MISTAKE],
  });
});

test('of too many mistakes, the solved ones go first', () => {
  const many = Array.from({ length: 201 }, (_, at) => ({
    ...MISTAKE,
    deal: at + 1,
    at,
    isSolved: at === 50,
  }));
  const { mistakes } = mergeProgress({ solved: [], mistakes: many }, parseProgress(undefined));
  expect(mistakes).toEqual(many.filter(({ isSolved }) => !isSolved));
});
