import { test as base, expect } from './fixtures.ts';
import { Host, isText } from './host.ts';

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

/** The build as a later release might be: its scripts and styles have new names, and the old are gone. */
export function nextRelease(files) {
  const names = [...files.keys()].flatMap(
    (path) => path.match(/(?<=^assets\/(?:.*\/)?)[^/]*\.(?:js|css)$/) ?? [],
  );
  const named = new RegExp([...new Set(names)].join('|'), 'g');
  const rename = (text) => text.replace(named, (name) => name.replace('.', '-next.'));
  return new Map(
    [...files].map(([path, file]) => [
      rename(path),
      isText(path) ? Buffer.from(rename(`${file}`)) : file,
    ]),
  );
}

/** Has the browser look for a new release, and gives the state that its worker comes to. */
export const lookForRelease = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
