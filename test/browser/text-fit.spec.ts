// Walks through every screen in every language, on the smallest phone in large print.

import { MANIFEST } from '../../src/games/manifest.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { draw, expect, PHONE, test } from './fixtures.ts';
import { misfits } from './text-fit.ts';
import { Tour, WALKS } from './tour.ts';

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

test('the check finds text that is cut, broken or overlapped', async ({ game, page }) => {
  await game.open({ deal: 1 });
  expect(await page.evaluate(misfits)).toEqual([]);
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll('.tool span');
    first.textContent = 'Donaudampfschifffahrtsgesellschaft';
    Object.assign(second.style, { width: '2em', whiteSpace: 'normal', overflowWrap: 'anywhere' });
  });
  const found = (await page.evaluate(misfits)).join();
  for (const kind of ['is cut by', 'is broken', 'overlaps', 'leaves the screen'])
    expect(found).toContain(kind);
});

test('the check reads a dialog down to its foot', async ({ game, page }) => {
  await game.open({ deal: 1 });
  await game.menu('About this game');
  await page
    .locator('dialog .article p')
    .last()
    .evaluate((paragraph) => {
      paragraph.replaceChildren('One line', document.createElement('br'), 'and the next');
      paragraph.style.lineHeight = '2px';
    });
  expect(await page.evaluate(misfits)).toEqual([]);
  expect((await page.evaluate(misfits, '.dialog-body')).join()).toContain('overlaps');
});

for (const { id, name } of LANGUAGES) {
  const folder = id === 'en' ? '' : `${id}/`;

  for (const [walkName, walk] of Object.entries(WALKS)) {
    test(`in ${name}, the words of ${walkName} fit`, async ({ game, page }, info) => {
      test.slow();
      await game.store(undefined, { settings: { largePrint: true } });
      game.site += folder;
      const faults = new Set();
      let shots = 0;
      const inspect = async (scroller) => {
        const { size } = faults;
        for (const fault of await page.evaluate(misfits, scroller)) faults.add(fault);
        if (faults.size === size && !process.env.SCREENSHOTS) return;
        await draw(page);
        await page.screenshot({ path: info.outputPath(`${++shots}.png`) });
      };
      await walk(new Tour(game, inspect));
      expect([...faults]).toEqual([]);
    });
  }

  test(`in ${name}, the articles fit where the script has not come`, async ({ page, site }) => {
    await page.route('**/*.js', (route) => route.abort());
    await page.route('**/*/', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace(/<script>.*?<\/script>|<\/?noscript>/gs, '');
      await route.fulfill({ response, body });
    });
    for (const { id: game } of MANIFEST) {
      await page.goto(site + folder + (game === 'canfield' ? '' : `${game}/`));
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      expect(await page.evaluate(misfits), game).toEqual([]);
    }
  });
}
