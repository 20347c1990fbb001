// The sample was exported by the first release with house rules. Neither it nor these figures may ever change.
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../src/web/storage/database.ts';
import { SAVED_GAME_V1 } from '../helpers.ts';
import { newBrowser } from '../storage/tabs.ts';
import { fixture } from '../wins.ts';
import { device } from './device.ts';

const SAMPLE = fixture('backup-v2.json');

test('a backup of format 2 is imported whole', async () => {
  const here = await device();
  await here.importText(SAMPLE);
  const games = (await here.games()).map(({ game, rules, mode }) => `${game} ${rules} ${mode}`);
  expect(games.sort()).toEqual([
    'canfield classic standard',
    'canfield classic.draw-1.passes-3 standard',
    'canfield rainbow standard',
    'canfield saratoga casino',
    'storehouse standard standard',
  ]);
  expect(await here.bankroll()).toBe(-45);
  expect(await here.database.get('settings', 'own-rules:canfield')).toBe('classic.draw-1.passes-3');
  expect(await here.database.count('damaged')).toBe(0);
});

test('games of both formats go out in one backup, and come in again as they were', async () => {
  const here = await device([SAVED_GAME_V1]);
  await here.importText(SAMPLE);
  const [text, games] = [await here.exportText(), await here.games()];
  expect(JSON.parse(text)[0].format).toBe(3);
  const there = await device();
  await there.importText(text);
  expect(await there.games()).toEqual(games);
  expect(games).toContainEqual(SAVED_GAME_V1);
});

test('a database of version 1 is kept whole, and its release is then shut out', async () => {
  newBrowser();
  const first = await openDB('canfield', 1, {
    upgrade: (fresh) => fresh.createObjectStore('games', { keyPath: 'id' }).put(SAVED_GAME_V1),
    blocking: () => first.close(),
  });
  const database = await openDatabase(() => {});
  expect(await database.getAll('games')).toEqual([SAVED_GAME_V1]);
  await expect(openDB('canfield', 1)).rejects.toMatchObject({ name: 'VersionError' });
});
