import { MANIFEST } from '../../src/games/manifest.ts';
import { expect, USUAL } from './fixtures.ts';
import { WAYS } from './game-page.ts';
import { Host } from './host.ts';
import { kept, test } from './hosted.ts';

test.use({ serviceWorkers: 'allow' });

async function expectHint(game) {
  await game.tool('Hint').click();
  await expect(game.notice).toContainText(/Do it|be won/);
}

async function openEveryScreen(game) {
  await game.tool('Menu').click();
  const menu = game.page.getByRole('dialog', { name: 'Menu' });
  await menu.waitFor();
  const items = await menu.locator('.choice strong').allTextContents();
  expect(items.length).toBeGreaterThan(5);
  await game.page.keyboard.press('Escape');
  const others = Object.keys(WAYS).filter((name) => name !== 'Guided game');
  for (const item of [...items.filter((name) => name !== 'Send cards up'), ...others]) {
    await game.jumpTo(item);
    await expect(menu).toBeHidden();
    await expect(game.page.locator('dialog[open], .timeline, .picking'), item).toBeVisible();
    await game.page.keyboard.press('Escape');
  }
}

test('after one visit everything works with no network, and nothing is asked of another site', async ({
  game,
  page,
  context,
  host,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await game.open({ deal: 1 });
  await page.keyboard.press('d');
  await kept(page);
  host.cutLine();

  // The tab of the first visit, as it stands.
  await expectHint(game);
  await openEveryScreen(game);
  await game.menu('More games');
  await page.getByRole('button', { name: 'FreeCell' }).click();
  await expect(game.pile('t8')).toBeVisible();
  await game.button('Teach me').press('Enter');
  await expect(page.locator('.guide')).toContainText('Step 1');
  await expectHint(game);

  await game.visit('?deal=1');
  await game.expectMoves('draw');
  await expectHint(game);
  await game.visit('index.html?rules=any-suit');
  await expect(game.figure('level')).toHaveText('Easy');
  await game.visit('?rules=classic.draw-1');
  await expect(game.figure('level')).toHaveText('Easy');
  await expect(page.locator('.title')).toContainText('Classic, draw one');
  for (const { id, name } of MANIFEST.slice(1)) {
    await game.visit(`?game=${id}&deal=1`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expectHint(game);
  }

  // That leaves the felts, backs and icons that were not on show.
  const paths = [...host.files.keys()].filter(
    (path) => !/^(sw\.js|404|previews|(assets\/)?(de|es|fr|it|pt)[-/])/.test(path),
  );
  const sizes = await page.evaluate(
    (all) => Promise.all(all.map(async (path) => (await (await fetch(path)).blob()).size)),
    paths,
  );
  expect(sizes).toEqual(paths.map((path) => host.files.get(path).length));
  expect(asked.filter((address) => !address.startsWith(host.address))).toEqual([]);
});

test(
  'a visit with no move is enough, and leaves an app that can be installed',
  USUAL,
  async ({ game, page, context, host }) => {
    await game.visit();
    await kept(page);
    host.cutLine();
    await game.visit();

    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Every test runs in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { manifest, errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({
      id: host.address,
      startUrl: `${host.address}#app`,
      scope: host.address,
    });

    const { icons } = JSON.parse(data);
    expect(icons.map(({ purpose = 'any' }) => purpose)).toEqual(['any', 'any', 'maskable']);
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
      const png = host.files.get(src.replace('./', ''));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  },
);

test('a first download that is cut short is taken up when the network is back', async ({
  game,
  page,
  context,
  host,
}) => {
  host.drops = (path) => path.startsWith('licence');
  await game.open({ deal: 1 });
  const started = context.waitForEvent('serviceworker');
  await page.keyboard.press('d');
  await started;
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
    )
    .toBe(0);
  host.drops = () => false;
  await context.setOffline(true);
  await context.setOffline(false);
  await kept(page);
});

test('the page refuses inline code and styles, and requests to another site', async ({
  page,
  host,
}) => {
  const elsewhere = await Host.start();
  await page.goto(host.address);
  const refused = await page.evaluate(async (address) => {
    const directives = [];
    const allRefused = new Promise((resolve) => {
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
        if (directives.push(effectiveDirective) === 5) resolve();
      });
      setTimeout(resolve, 10_000);
    });
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
      Object.assign(document.createElement('style'), { textContent: 'body { color: red }' }),
    );
    setTimeout('document.title = "ran"');
    new Image().src = `${address}icons/any-192.png`;
    await fetch(address).catch(() => {});
    await allRefused;
    return directives.sort();
  }, elsewhere.address);
  elsewhere.close();
  expect(refused).toEqual([
    'connect-src',
    'img-src',
    'script-src',
    'script-src-elem',
    'style-src-elem',
  ]);
  expect(elsewhere.sent).toEqual([]);
});

const filesKept = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((cache) => cache.keys()))).flat().length;
  });

async function expectToPlayOffline(game, host) {
  host.cutLine();
  await game.visit('?deal=1');
  await expectHint(game);
}

test('a cache that was emptied is filled again by the next visit', async ({ game, page, host }) => {
  await game.open({ deal: 1 });
  await page.keyboard.press('d');
  await kept(page);
  const all = await filesKept(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await game.visit('?deal=1');
  await page.keyboard.press('d');
  await expect.poll(() => filesKept(page)).toBe(all);
  await expectToPlayOffline(game, host);
});

test('a host that refuses the licences still gives offline play', async ({ game, page, host }) => {
  expect(host.files.delete('licences.md')).toBe(true);
  await game.open({ deal: 1 });
  await page.keyboard.press('d');
  await kept(page);
  await expectToPlayOffline(game, host);
});
