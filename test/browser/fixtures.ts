import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { GamePage, nextFrame } from './game-page.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Puts a test in `npm test`, which has about a minute for the main things that a player does. */
export const USUAL = { tag: '@usual' };
/** The page as a player has it. Other tests go without what they do not look at. */
export const LIFELIKE = { reducedMotion: 'no-preference', isDrawn: true, isHeard: true };
const SUB_PATH = '/some/sub-path';

/** Serves a build from a sub-path, as a static host might, for as long as `use` takes. */
export async function serve(folder, use) {
  const files = sirv(folder, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await use(`http://127.0.0.1:${server.address().port}${SUB_PATH}/`);
  server.close();
}

/** Runs in the page. Chromium paints nothing so faint, though it is laid out and counts as visible. */
function fade() {
  const faded = new CSSStyleSheet();
  faded.replaceSync('body, dialog, ::backdrop { opacity: 0.0001 !important }');
  document.adoptedStyleSheets = [faded];
}

/** Has a page drawn after all, for what judges its colours or takes its picture. */
export const draw = (page) => page.evaluate(() => void document.adoptedStyleSheets.pop());

/** Runs in the page, which then has no way to make a sound. */
function silence() {
  delete window.AudioContext;
  delete Navigator.prototype.mediaDevices;
}

export const test = base.extend({
  isDrawn: [false, { option: true }],
  isHeard: [false, { option: true }],

  context: async ({ context, isDrawn, isHeard }, use, info) => {
    if (!isDrawn) await context.addInitScript(fade);
    if (!isHeard) await context.addInitScript(silence);
    await use(context);
    if (info.status === info.expectedStatus) return;
    await Promise.allSettled(
      context.pages().map(async (page, at) => {
        await draw(page);
        await page.screenshot({ path: info.outputPath(`failed-${at + 1}.png`) });
      }),
    );
  },

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use) => serve(fileURLToPath(new URL('../../dist/web', import.meta.url)), use),
    { scope: 'worker' },
  ],

  /** The game's page. Any error in its console fails the test. */
  game: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new GamePage(page, site));
    expect(errors).toEqual([]);
  },
});

/** Checks one loaded page at each size, as a step of its own. */
export async function onEachScreen(page, screens, check) {
  for (const [width, height] of screens) {
    await test.step(`at ${width}×${height}`, async () => {
      await page.setViewportSize({ width, height });
      // The table hears of its size in one frame, and of what covers it by the next.
      for (const _ of [1, 2]) await page.evaluate(nextFrame);
      await check({ width, height });
    });
  }
}

export { expect };
