import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_TABLE as table } from '../../../src/games/default-game.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { discardDraft, listDrafts, readDraft, saveDraft } from '../../../src/web/state/drafts.ts';
import { fixture } from '../wins.ts';
import { newBrowser, openTab } from './tabs.ts';

/** Six cards of a fresh deal, and the game that they became, as release d475e76 stored them. */
const { draft: STEPS, game: PLAYED } = JSON.parse(fixture('set-up-d475e76.json'));
const entered = async ({ archive }) => (await listDrafts(archive)).map((each) => each.entered);

beforeEach(newBrowser);

test('each tab keeps its own draft, until that is discarded', async () => {
  const [one, two] = [await openTab(), await openTab()];
  saveDraft(one.archive, { id: 'a', table, steps: STEPS.slice(0, 3) });
  saveDraft(two.archive, { id: 'b', table, steps: STEPS });
  await Promise.all([one.archive.flushed(), two.archive.flushed()]);
  expect((await entered(one)).sort()).toEqual([2, 6]);

  discardDraft(one.archive, 'b');
  expect(await readDraft(one.archive, 'b')).toBeUndefined();
  await one.archive.flushed();
  const [{ id, position }, ...others] = await listDrafts((await openTab()).archive);
  expect([id, others]).toEqual(['a', []]);
  expect(viewOf(position)).toMatchObject({ reserve: { 0: null, 12: { id: 'AS' } }, t1: [null] });
});

test('a draft that was made while the store would not open reaches it later', async () => {
  const store = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  const blind = await openTab();
  saveDraft(blind.archive, { id: 'a', table, steps: STEPS });
  await blind.archive.flushed();
  expect(await entered(blind)).toEqual([6]);
  vi.stubGlobal('indexedDB', store);
  expect(await entered(await openTab())).toEqual([6]);
});

describe('the only draft of release d475e76', () => {
  test.each([
    ['is listed if half entered', STEPS.slice(0, 4), [PLAYED], [3]],
    ['is listed if it was never played', STEPS, [], [6]],
    ['is not listed beside the game that it became', STEPS, [PLAYED], []],
    ['is not listed if nothing was entered', STEPS.slice(0, 1), [], []],
    ['is not listed if a game was only opened in the editor', STEPS.slice(-1), [], []],
  ])('%s', async (_, steps, games, expected) => {
    const tab = await openTab();
    const database = await tab.archive.connect();
    await database.put('state', steps, 'set-up');
    for (const game of games) await database.put('games', game);
    expect(await entered(tab)).toEqual(expected);
    await tab.archive.flushed();
    expect(await entered(await openTab())).toEqual(expected);
  });
});
