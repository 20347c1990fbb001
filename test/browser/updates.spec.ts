import { expect } from './fixtures.ts';
import { GamePage } from './game-page.ts';
import { kept, lookForRelease, nextRelease, test } from './hosted.ts';

test.use({ serviceWorkers: 'allow' });

const OFFER = 'A new version is ready';

const releasesKept = (page) => page.evaluate(async () => (await caches.keys()).length);
const isNext = (page) =>
  page.evaluate(() => document.querySelector('script[type=module]').src.endsWith('-next.js'));

async function beginGame(game) {
  await game.open({ deal: 1 });
  await game.pressCard('JH');
  await game.expectMoves('JH-f');
  await kept(game.page);
}

test('an update waits for the player, keeps the game, and leaves an older tab working', async ({
  game,
  page,
  context,
  host,
}) => {
  await beginGame(game);
  const older = new GamePage(await context.newPage(), host.address);
  await older.open({ deal: 4 });
  await older.page.keyboard.press('d');

  host.files = nextRelease(host.files);
  host.sent.length = 0;
  expect(await lookForRelease(page)).toBe('installed');
  expect(host.sent.filter(({ path }) => /svg|woff2/.test(path))).toEqual([]);
  host.cutLine();
  await expect(game.notice).toContainText(OFFER);

  // Neither playing on nor reloading lets it in.
  await page.keyboard.press('d');
  await expect(game.notice).toBeHidden();
  await game.visit('?deal=1');
  await game.expectMoves('draw');
  expect(await isNext(page)).toBe(false);

  await page.keyboard.press('d');
  await Promise.all([page.waitForEvent('load'), game.button('Update').click()]);
  await game.expectMoves('draw');
  expect(await isNext(page)).toBe(true);
  await game.tool('Undo').click();
  game.record.moves.pop();
  await game.expectMoves();

  // The older tab still finds the scripts that it had not yet loaded.
  await older.expectMoves('draw');
  await older.menu('Settings');
  await older.button('Done').click();
  expect(await isNext(older.page)).toBe(false);
  expect(await releasesKept(page)).toBe(2);
  await Promise.all([older.page.waitForEvent('load'), older.button('Update').click()]);
  await older.expectMoves();
  expect(await isNext(older.page)).toBe(true);

  await older.page.close();
  await game.visit();
  await expect.poll(() => releasesKept(page)).toBe(1);
  await game.visit();
});

test('a release that arrives in part is never offered, and the present one plays on', async ({
  game,
  page,
  host,
}) => {
  await beginGame(game);
  const [present, next] = [host.files, nextRelease(host.files)];
  host.files = new Map([...next].filter(([path]) => !path.includes('worker')));
  expect(await lookForRelease(page)).toBe('redundant');
  host.files = new Map([...next, ['index.html', present.get('index.html')]]);
  expect(await lookForRelease(page)).toBe('redundant');

  host.cutLine();
  await game.visit('?deal=1');
  await game.expectMoves();
  await expect(game.notice).toBeHidden();

  host.files = next;
  host.drops = () => false;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(game.notice).toContainText(OFFER);
});

test('no update is offered while the game cannot be saved', async ({ game, page, host }) => {
  await beginGame(game);
  const makeRoom = await game.fillStore();
  await page.keyboard.press('d');
  await expect(game.notice).toContainText('out of space');
  await game.button('Dismiss').click();
  host.files = nextRelease(host.files);
  expect(await lookForRelease(page)).toBe('installed');
  await expect(game.notice).toBeHidden();

  await makeRoom();
  await page.keyboard.press('d');
  await Promise.all([page.waitForEvent('load'), game.button('Update').click()]);
  await game.expectMoves('draw', 'draw');
});

test('a copy in a folder below is no update to the one above', async ({ game, page, host }) => {
  for (const [path, file] of nextRelease(host.files)) host.files.set(`beta/${path}`, file);
  await beginGame(game);
  await game.visit('beta/?deal=1');
  expect(await isNext(page)).toBe(true);
  await page.keyboard.press('d');
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes('beta'));
  await page.keyboard.press('d');
  await game.expectMoves('draw', 'draw');
  await expect(game.notice).toHaveCount(0);
  host.cutLine();
  await game.visit('?deal=1');
  expect(await isNext(page)).toBe(false);
});
