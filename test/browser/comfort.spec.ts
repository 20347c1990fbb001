import { devtoolsOf, mouse } from './devices.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { NEARLY_WON } from './records-page.ts';

test.use({ isDrawn: true, isHeard: true });

async function choose(game, tab, ...names) {
  await game.menu('Settings');
  await game.page.getByRole('tab', { name: tab }).click();
  for (const name of names) await game.page.getByLabel(name, { exact: true }).click();
  await game.button('Done').click();
}

async function reload(game, changed) {
  await expect.poll(async () => (await game.stored('settings')).length).toBe(changed);
  await game.visit('?deal=1');
}

/** What the settings change, as the player would see it. */
function looks({ page }) {
  return page.evaluate(() => {
    const find = (selector) => document.querySelector(selector);
    const style = (selector) => getComputedStyle(find(selector));
    const left = (pile) => find(`[data-pile="${pile}"]`).getBoundingClientRect().x;
    const drawing = (selector) => style(selector).backgroundImage.match(/assets\/([a-z]+)/)[1];
    return {
      scheme: style('html').colorScheme,
      felt: drawing('main'),
      back: drawing('.card-back'),
      inks: new Set(['JD', '2C', '9H'].map((id) => style(`[data-card="${id}"] svg`).fill)).size,
      text: style('html').fontSize,
      rank: find('[data-card="9H"] text').getAttribute('font-size'),
      fromLeft: ['reserve', 't1', 't4'].sort((a, b) => left(a) - left(b)).join(' '),
      hasClock: find('[data-figure="time"]') !== null,
    };
  });
}

test('each choice of look has its effect, and outlasts a reload', USUAL, async ({ game, page }) => {
  const drawings = [];
  page.on('request', (request) => drawings.push(request.url()));
  await game.open({ deal: 1 });
  expect(await looks(game)).toEqual({
    scheme: 'dark',
    felt: 'nap',
    back: 'lattice',
    inks: 2,
    text: '16px',
    rank: '23',
    fromLeft: 'reserve t1 t4',
    hasClock: true,
  });
  expect(drawings.join()).not.toMatch(/trellis|compass/);

  await choose(game, 'Look', 'Light', 'Blue', 'Compass', 'Four colours');
  await choose(game, 'Comfort', 'Large print', 'Left-handed', 'Show the clock');
  const chosen = {
    scheme: 'light',
    felt: 'trellis',
    back: 'compass',
    inks: 3,
    text: '19.2px',
    rank: '58',
    fromLeft: 't1 t4 reserve',
    hasClock: false,
  };
  expect(await looks(game)).toEqual(chosen);
  await reload(game, 7);
  expect(await looks(game)).toEqual(chosen);
  await mouse(game).tap(await game.pointOn('JH'));
  await game.expectMoves('JH-f');
});

test('the device’s theme is followed, from before the game has loaded', async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await game.open({ deal: 1 }, { settings: { theme: 'device' } });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');

  await page.route('**/assets/*/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript' }),
  );
  await page.reload();
  await expect(page.locator('.app')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('speed, sound and single keys can be changed, and stay so', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      if (String(keyframes?.transform).startsWith('scale')) window.flipMs = timing.duration;
      return animate.call(this, keyframes, timing);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
      window.isHeard = true;
      start.call(this, at);
    };
  });
  const draw = async ({ isSoundDue = false } = {}) => {
    const before = await page.locator('[data-announcer]').textContent();
    await page.evaluate(() => Object.assign(window, { flipMs: 0, isHeard: false }));
    await game.pile('stock').press('Enter');
    await expect(page.locator('[data-announcer]')).not.toHaveText(before);
    await game.expectMoves('draw');
    // The first sound on a page may wait most of a second for the audio service.
    const timeout = isSoundDue ? 15_000 : 1200;
    await page.waitForFunction(() => isHeard, null, { timeout }).catch(() => undefined);
    return page.evaluate(() => ({ flipMs, isHeard }));
  };
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open({ deal: 1 });
  expect(await draw({ isSoundDue: true })).toEqual({ flipMs: 220, isHeard: true });
  await choose(game, 'Comfort', 'Instant');
  await page.keyboard.press('m');
  expect(await draw()).toEqual({ flipMs: 0, isHeard: false });

  await choose(game, 'Comfort', 'Slow', 'Single-key shortcuts');
  await reload(game, 3);
  for (const key of 'dzm') await page.keyboard.press(key);
  expect(await draw()).toEqual({ flipMs: 418, isHeard: false });
});

test('a deal, a draw, each kind of move, a refusal, an undo and a win are heard', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      prototype.start = function (at) {
        window.isHeard = true;
        start.call(this, at);
      };
    }
  });
  const expectHeard = async (act) => {
    await page.evaluate(() => delete window.isHeard);
    await act();
    await page.waitForFunction(() => window.isHeard);
  };
  await game.open(NEARLY_WON);
  await expectHeard(() => game.button('Finish').press('Enter'));
  await expectHeard(() => game.button('Next deal').press('Enter'));
  await game.open({ deal: 1 });
  for (const keys of ['d', 'z', '2 Enter Enter', 'r Enter 2', '1 Enter 2']) {
    await expectHeard(async () => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    });
  }
});

test('dragging causes no layout work', async ({ game, page }) => {
  await game.open({ deal: 1 });
  await page.waitForLoadState('networkidle');
  const devtools = await devtoolsOf(page);
  await devtools.send('Performance.enable');
  const layouts = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'LayoutCount').value;
  };
  const pointer = mouse(game);
  const [from, ...way] = await Promise.all(['t2', 't4', 'fH'].map((id) => game.centreOf(id)));
  await pointer.down(from);
  const before = await layouts();
  for (const point of way) await pointer.move(point);
  expect(await layouts()).toBe(before);
  await expect(game.pile('fH')).toHaveAttribute('data-target', 'aimed');
});

test('in forced colours the suits, the targets and the focus still show', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open({ deal: 1 });
  await expect(game.card('9H').locator('svg')).toHaveCSS('fill', 'rgb(196, 22, 47)');
  await game.pile('t2').press('Enter');
  await expect(game.pile('fH').locator('.pile-ring')).toHaveCSS('outline-style', 'solid');
  await game.pile('t2').focus();
  await expect(game.pile('fH').locator('.pile-ring')).toHaveCSS('outline-style', 'dashed');
});
