// Typed boards and links, given to the built command.
import { expect, test } from 'vitest';
import { expectRefusal, runApart, runJson } from './command.ts';

test('a doubt names the flag that settles it', async () => {
  const board = 'Foundations: KC KD TH TS\nCells:\nKH  QH  JH\nKS  QS  JS\n';
  await expectRefusal('solve -', 'Pass --lines columns or --lines rows', board);
  const [{ position }] = await runJson('deal - --lines rows', board);
  expect(position.tableau[0]).toEqual(['KH', 'KS']);
});

test('deals that it prints in colour are read back', async () => {
  const { stdout } = await runApart('deal --deals 1-3 --game crescent --rules hard', {
    env: { FORCE_COLOR: '1' },
  });
  expect(stdout).toContain('\u001b[');
  expect(await runJson('deal -', stdout)).toEqual(
    await runJson('deal --deals 1-3 --game crescent --rules hard'),
  );
});

test('a link is input', async () => {
  const [record] = await runJson('replay https://example.org/yukon/?deal=4#moves=AC-f');
  expect(record).toMatchObject({ game: 'yukon', deal: 4, foundationCards: 1 });
});
