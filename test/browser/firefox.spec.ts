// Playwright drives only its own builds of Firefox, so this test uses Puppeteer.
import { findFirefox } from '../../scripts/find-browser.js';
import { mouse } from './devices.ts';
import { expect } from './fixtures.ts';
import { test } from './hosted.ts';
import { need, playShortGame } from './short-game.ts';

const executablePath = findFirefox();

test('in Firefox: a drag, a hint, a reload, and all again offline', async ({ host }) => {
  need(executablePath, 'No Firefox was found');
  test.slow();
  const { launch } = await import('puppeteer-core');
  const defaultViewport = { width: 1000, height: 700 };
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const press = (key) => page.keyboard.press(key);
    // Firefox reports a request that a reload cuts short.
    const beforeLeaving = () => page.waitForNetworkIdle({ idleTime: 1000 });
    await playShortGame(host, { page, pointer: mouse({ page }), press, beforeLeaving });
    // A worker's own requests are not among those waited for.
    expect(errors.filter((error) => !/worker-.*ServiceWorker intercepted/.test(error))).toEqual([]);
  } finally {
    await browser.close();
  }
});
