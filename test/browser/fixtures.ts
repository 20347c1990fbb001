import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { GamePage } from './game-page.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Leaves a test to `npm run test:long`, so that `npm test` stays under ten minutes. */
export const LONG = { tag: '@long' };
const SUB_PATH = '/some/sub-path';

/** Serves a build from a sub-path, as a static host might, for as long as `use` takes. */
export async function serve(folder, use) {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await use(`http://127.0.0.1:${server.address().port}${SUB_PATH}/`);
  server.close();
}

export const test = base.extend({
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

export { expect };
