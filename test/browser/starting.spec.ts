import { expect } from './fixtures.ts';
import { test } from './hosted.ts';

const message = (page) => page.locator('#start p:visible');

test('a browser below the floor is told so, and which ones work', async ({ page, host }) => {
  await page.addInitScript(() => delete Array.prototype.findLast);
  await page.goto(host.address);
  await expect(message(page)).toHaveText(/too old .* Safari 15.4, Chrome 100/);
  await expect(page.locator('.table')).toHaveCount(0);
});

for (const [what, file] of [
  ['script', /\.js$/],
  ['style sheet', /\.css$/],
]) {
  test(`a page whose ${what} does not load says so`, async ({ page, host }) => {
    host.drops = (path) => file.test(path);
    await page.goto(host.address);
    await expect(message(page)).toContainText('could not start');
  });
}

test('so does one whose table cannot be drawn', async ({ page, host }) => {
  await page.addInitScript(() => delete window.ResizeObserver);
  await page.goto(host.address);
  await expect(message(page)).toContainText('could not start');
});

test('a page opened as a file says that it needs a server', async ({ page }) => {
  await page.goto(new URL('../../dist/web/index.html', import.meta.url).href);
  await expect(message(page)).toContainText('cannot be opened as a file');
});

test('an address without its last slash works, and keeps its deal', async ({
  game,
  page,
  host,
}) => {
  const bare = `${host.address.slice(0, -1)}?deal=1`;
  const body = host.files.get('index.html');
  await page.route(bare, (route) => route.fulfill({ contentType: 'text/html', body }));
  // The browser looks ahead for the files, in the wrong folder.
  page.removeAllListeners('console');
  await page.goto(bare);
  game.record = { deal: 1, moves: [] };
  await game.pressCard('JH');
  await game.expectMoves('JH-f');
});

test('the game plays with no BroadcastChannel, and with a store that never opens', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete window.BroadcastChannel;
    IDBFactory.prototype.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  });
  await game.open({ deal: 1 });
  await game.pressCard('JH');
  await game.expectMoves('JH-f');
  await expect(game.notice).toContainText('cannot save');
});
