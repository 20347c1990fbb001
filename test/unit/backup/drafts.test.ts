import { expect, test } from 'vitest';
import { changesAnything } from '../../../src/web/storage/backup/preview.ts';
import { fixture } from '../wins.ts';
import { device } from './device.ts';

const { draft: STEPS } = JSON.parse(fixture('set-up-d475e76.json'));
const holding = (steps, savedAt) =>
  device([], { state: { 'set-up:a': { id: 'a', steps, savedAt } } });

test.each([
  ['is added', undefined, 1, [4]],
  ['replaces one that it continues', [STEPS.slice(0, 2), 1], 1, [4]],
  ['goes beside one that went another way', [STEPS.slice(5), 1], 1, [2, 4]],
  ['leaves a later one alone', [STEPS, 3], 0, [7]],
])('a draft in a backup %s, once', async (_, own, drafts, lengths) => {
  const text = await (await holding(STEPS.slice(0, 4), 2)).exportText();
  const here = await (own ? holding(...own) : device());
  expect((await here.importText(text)).drafts).toBe(drafts);
  expect(changesAnything(await here.importText(text))).toBe(false);
  expect((await here.database.getAll('state')).map(({ steps }) => steps.length)).toEqual(lengths);
});

test('a damaged draft is set aside', async () => {
  const text = await (await holding([{ ...STEPS[1], rules: 'mine' }], 2)).exportText();
  expect(await (await device()).importText(text)).toMatchObject({
    drafts: 0,
    damaged: { length: 1 },
  });
});
