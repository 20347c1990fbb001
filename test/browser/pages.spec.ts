import { expectAccessible } from './axe.ts';
import { expect, PHONE } from './fixtures.ts';
import { test } from './hosted.ts';

test.use(PHONE);

test('a game’s page opens on its table, takes every query, and shares the store', async ({
  game,
  page,
}) => {
  await game.visit('klondike/?deal=1');
  game.record = { game: 'klondike', deal: 1, moves: [] };
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  await expect(page).toHaveTitle(/^Klondike Solitaire: /);
  await expect(page.locator('#article')).toBeHidden();
  expect(await page.evaluate(() => document.scrollingElement.scrollHeight - innerHeight)).toBe(0);
  for (const path of ['?game=klondike', 'fr/yukon/?game=klondike', 'klondike/?deal=x']) {
    await game.visit(path);
    await game.expectMoves();
  }
  await game.visit('klondike/?game=canfield&deal=1');
  await page.reload();
  await expect(game.pile('reserve')).toBeVisible();
});

test('with scripts on, Help unfolds the page’s own article', async ({ game, page }) => {
  await game.visit('yukon/');
  const wordsOf = (article) => article.locator('h2, h3, p, li').allTextContents();
  const own = await wordsOf(page.locator('#article .article'));
  await game.menu('About this game');
  const dialog = page.getByRole('dialog');
  await dialog.locator('.article').waitFor();
  expect(await wordsOf(dialog.locator('.article'))).toEqual(own);
  await expect(page.locator('.article')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(page.locator('.picture')).toHaveCount(0);
  await game.menu('About this game');
  await expect(dialog.locator('.article')).toBeVisible();
  await expectAccessible(game);
  await dialog.getByRole('link', { name: 'FreeCell' }).press('Enter');
  await expect(game.pile('c1')).toBeVisible();

  await game.visit('freecell/?game=yukon');
  await expect(page.locator('.article')).toHaveCount(0);
  await game.menu('About this game');
  await dialog.locator('.article').waitFor();
  expect(await wordsOf(dialog.locator('.article'))).toEqual(own);
});

for (const [locale, heading] of [
  ['en-GB', 'There is no such page'],
  ['de-AT', 'Diese Seite gibt es nicht'],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('a wrong address says so at any depth, and leads to the game', async ({ page, host }) => {
      for (const standIn of [
        ['404.html', 404],
        ['index.html', 200],
      ]) {
        host.standIn = standIn;
        for (const path of ['spider/', 'de/a/b.html']) {
          await page.goto(host.address + path, { waitUntil: 'commit' });
          await expect(page).toHaveTitle(heading);
          await expect(page.getByRole('link')).toHaveAttribute('href', host.address);
        }
      }
    });
  });
}

test('a site in a folder named like a language still leads to it', async ({ game, page, host }) => {
  host.files = new Map([...host.files].map(([path, file]) => [`de/${path}`, file]));
  await page.addInitScript(() => localStorage.setItem('canfield-language', 'de'));
  await game.visit('de/');
  await expect(page).toHaveURL(`${host.address}de/de/`);
});

test('the installed app opens on the game last played, in its language', async ({
  game,
  page,
  host,
}) => {
  await game.visit('es/freecell/?deal=617');
  const manifest = new URL(await page.locator('[rel="manifest"]').getAttribute('href'), page.url());
  const { start_url: start } = JSON.parse(host.files.get('es/manifest.webmanifest'));
  await page.goto(new URL(start, manifest).href);
  await expect(game.figure('deal')).toContainText('617');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await game.visit();
  await expect(game.pile('reserve')).toBeVisible();
});

test('the game plays inside another site’s frame', async ({ page, host, site }) => {
  await page.goto(`${site}licence-bitter.txt`);
  await page.setContent(
    `<iframe src="${host.address}de/?deal=1" width="340" height="600"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame.locator('[data-pile="stock"]').press('Enter');
  await expect(frame.locator('[data-figure="moves"]')).toHaveText('1');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a page is an illustrated article that scrolls', async ({ page, host }) => {
    await page.goto(`${host.address}de/`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Demon');
    await expect(page.locator('#start')).toBeHidden();
    expect(
      (await page.locator('.picture .card-face').first().boundingBox()).height,
    ).toBeGreaterThan(60);
    await page.mouse.wheel(0, 20_000);
    await expect(page.getByRole('link', { name: 'English' })).toBeInViewport();
  });
});
