import { test as base, expect } from './fixtures.ts';
import { Host } from './host.ts';

/** Tests whose `game` is served by a `host` of their own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.close();
  },
  game: async ({ game, host }, use) => {
    game.site = host.address;
    await use(game);
  },
});

/** Waits until the service worker has the whole game, and serves this page. */
export const kept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), {
      timeout: 90_000,
      intervals: [100],
    })
    .toBe(true);
