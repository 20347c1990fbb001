import { LANGUAGES } from '../../src/text/languages.ts';
import { expect, LONG } from './fixtures.ts';
import { kept, test } from './hosted.ts';

test.use({ reducedMotion: 'reduce' });

const expectLanguage = (page, id) =>
  expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${id}`));
const languagesOf = (paths) => [
  ...new Set(paths.flatMap((path) => path.match(/(?<=assets\/)\w+(?=-\w+\/)/) ?? [])),
];
const cachedPaths = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

async function openScreen(page, screen) {
  await page.locator('.tool').last().press('Enter');
  await page.locator(`[data-screen="${screen}"]`).press('Enter');
}

async function switchTo(page, name) {
  await openScreen(page, 'settings');
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('.language select').selectOption({ label: name }),
  ]);
  await page.locator('[data-card]').first().waitFor();
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the root follows the browser, a choice outranks it, and an address outranks both', async ({
    game,
    page,
    host,
  }) => {
    await game.open({ deal: 1 });
    await expectLanguage(page, 'de');
    expect(page.url()).toBe(`${host.address}de/?deal=1`);
    expect(languagesOf(host.sent.map(({ path }) => path))).toEqual(['de']);
    await page.keyboard.press('d');
    await game.expectMoves('draw');

    await switchTo(page, 'English');
    await expect(game.tool('Hint')).toBeVisible();
    await game.expectMoves();
    await switchTo(page, 'Français');
    await game.expectMoves();
    await game.visit();
    await expectLanguage(page, 'fr');
    await game.visit('it/');
    await expectLanguage(page, 'it');
    await game.expectMoves();
    await game.visit('freecell/');
    await expectLanguage(page, 'en');
  });

  test(
    'a shared link is the same in every language, and opens in the reader’s',
    LONG,
    async ({ game, page, host }) => {
      const links = [];
      for (const path of [
        'es/freecell/?deal=617',
        'it/?game=freecell&deal=617',
        'freecell/?deal=617',
      ]) {
        await game.visit(path);
        await openScreen(page, 'share');
        links.push(await page.getByRole('textbox').inputValue());
      }
      expect(new Set(links)).toEqual(new Set([`${host.address}freecell/?game=freecell&deal=617`]));
      await page.goto(links[0]);
      await expect(page).toHaveURL(`${host.address}de/freecell/?deal=617`);
    },
  );
});

test('cards can show the local letters, and keep their notation', async ({ game, page }) => {
  await game.visit('de/?deal=1');
  await expect(game.card('JH').locator('.rank')).toHaveText('J');
  await openScreen(page, 'settings');
  await page.getByRole('tab').nth(1).click();
  await page.getByRole('checkbox').last().check();
  await expect(game.card('JH').locator('.rank')).toHaveText('B');
  await page.keyboard.press('Escape');
  await page.keyboard.press('h');
  await expect(game.notice.locator('.card-chip').first()).toContainText(/^[BD]/);
});

test('dates and weeks are the language’s own', LONG, async ({ game, page }) => {
  await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
  for (const [id, month, weekday] of [
    ['de', 'Dezember', 'Montag'],
    ['pt', 'dezembro', 'domingo'],
  ]) {
    await game.visit(`${id}/?deal=1`);
    await openScreen(page, 'daily');
    await expect(page.getByRole('dialog')).toContainText(month);
    await expect(page.locator('.month th').first()).toHaveAttribute('abbr', weekday);
  }
});

test('keys can step past a language in the list', LONG, async ({ game, page }) => {
  await game.visit('?deal=1');
  await openScreen(page, 'settings');
  const list = page.locator('.language select');
  await expect(list.locator('option')).toHaveText(LANGUAGES.map(({ name }) => name));
  await list.press('f');
  await expect(list).toHaveValue('fr');
  await expectLanguage(page, 'en');
  await list.press('Tab');
  await expectLanguage(page, 'fr');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'only the language in use is kept, and stands in for the others',
    LONG,
    async ({ game, page, host }) => {
      const keptLanguages = async () => languagesOf(await cachedPaths(page));
      await game.visit('de/yukon/?deal=1');
      await kept(page);
      expect(await keptLanguages()).toEqual(['de']);
      await switchTo(page, 'Italiano');
      await expect.poll(keptLanguages, { timeout: 60_000 }).toEqual(['it']);
      expect(
        await page.evaluate(async () =>
          (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
        ),
      ).toEqual([host.address]);

      host.cutLine();
      page.removeAllListeners('console');
      await page.evaluate(() => localStorage.removeItem('canfield-language'));
      for (const path of ['it/crescent/', 'fr/klondike/?deal=2', '?deal=1']) {
        await game.visit(path);
        await expectLanguage(page, 'it');
      }
      await openScreen(page, 'settings');
      await page.locator('.language select').selectOption('es');
      await expect(game.notice).toBeVisible();
      await expectLanguage(page, 'it');
    },
  );
});
