import { LANGUAGES } from '../../src/text/languages.ts';
import { expect, USUAL } from './fixtures.ts';
import { kept, lookForRelease, nextRelease, test } from './hosted.ts';

const expectLanguage = (page, id) =>
  expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${id}`));
const languagesOf = (paths) => [
  ...new Set(paths.flatMap((path) => path.match(/(?<=assets\/)\w+(?=\/)/) ?? [])),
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
    for (const path of ['freecell/', 'en/', '?lang=en']) {
      await game.visit(path);
      await expect(page).toHaveURL(
        new RegExp(`^${host.address}${path.replace(/\?.*/, '')}(\\?|$)`),
      );
      await expectLanguage(page, 'en');
    }
  });

  test('a shared link is the same in every language, and opens in the reader’s', async ({
    game,
    page,
    host,
  }) => {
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
  });
});

test('cards can show the local letters, and keep their notation', USUAL, async ({ game, page }) => {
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

test('dates and weeks are the language’s own', async ({ game, page }) => {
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

test('keys can step past a language in the list', async ({ game, page }) => {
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

test('a slow change of language says that it is under way', async ({ game, page }) => {
  await game.visit('?deal=1');
  const held = new Promise((resolve) => page.route('**/fr/', resolve, { times: 1 }));
  await openScreen(page, 'settings');
  await page.locator('.language select').selectOption('fr');
  await expect(game.notice).toContainText('Changing to Français');
  await (await held).continue();
  await expectLanguage(page, 'fr');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  /** Waits until these languages are whole, in so many releases. */
  const expectKept = (page, ...ids) =>
    expect
      .poll(
        async () =>
          (await cachedPaths(page))
            .flatMap((path) => /patience\/(\w\w)\/index.html/.exec(path)?.[1] ?? [])
            .sort(),
        { timeout: 60_000 },
      )
      .toEqual(ids);

  test('only languages in use are kept, and stand in for the others', async ({
    game,
    page,
    host,
  }) => {
    // The browser's own cache must not make a language seem to be there.
    host.cacheControl = 'max-age=600';
    await page.goto(`${host.address}licence-bitter.txt`);
    await page.evaluate(() =>
      Promise.all(
        ['en/', 'manifest.webmanifest'].map((path) => fetch(path).then((file) => file.text())),
      ),
    );
    await game.visit('de/?deal=1');
    await page.keyboard.press('d');
    await kept(page);
    expect(languagesOf(await cachedPaths(page))).toEqual(['de']);

    host.cutLine();
    page.removeAllListeners('console');
    await openScreen(page, 'settings');
    await page.locator('.language select').selectOption('en');
    await expect(game.notice).toContainText('English konnte nicht');
    await page.evaluate(() => localStorage.setItem('canfield-language', 'en'));
    for (const path of ['de/crescent/', 'fr/klondike/?deal=2', 'en/', '?lang=en', '?deal=1']) {
      await game.visit(path);
      await expectLanguage(page, 'de');
    }
    await expect(game.figure('moves')).toHaveText('1');
  });

  test('the chosen language outlasts a visit to another', async ({ game, page, host }) => {
    await game.visit('?deal=1');
    await switchTo(page, 'Français');
    await game.visit('it/?deal=1');
    await page.keyboard.press('d');
    await expectKept(page, 'fr', 'it');
    host.cutLine();
    await game.visit();
    await expectLanguage(page, 'fr');
  });

  test('English can be chosen after the host has had a new release', async ({
    game,
    page,
    host,
  }) => {
    await game.visit('de/?deal=1');
    await page.keyboard.press('d');
    await kept(page);
    host.files = nextRelease(host.files);
    expect(await lookForRelease(page)).toBe('installed');
    await switchTo(page, 'English');
    await game.visit('?deal=1');
    await expectLanguage(page, 'en');
    await page.keyboard.press('d');

    await expectKept(page, 'de', 'de', 'en');
    host.cutLine();
    await Promise.all([page.waitForEvent('load'), game.button('Update').click()]);
    await game.visit('?deal=1');
    await expectLanguage(page, 'en');
    await expect(game.figure('moves')).toHaveText('2');
  });

  test('a site whose address has "assets/" in it is kept', async ({ game, page, host }) => {
    const link = '<link rel="canonical" href="https://example.org/assets/cards/" />';
    host.files.set('index.html', Buffer.from(`${host.files.get('index.html')}${link}`));
    await game.visit('?deal=1');
    await page.keyboard.press('d');
    await kept(page);
  });
});
