// Draws each game's picture for link previews, from the built game. Run it when the table's look changes.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findBrowser } from './find-browser.js';

const pathTo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const games = readdirSync(pathTo('src/games'), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
/** Nothing but the cards, so that one picture serves every language. */
const BARE = `.app { display: block } main { height: 100% }
  .masthead, .toolbar, .table-foot, .pile-caption, .pile-button { display: none }`;

const server = createServer(sirv(pathTo('dist/web'))).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  bypassCSP: true,
  reducedMotion: 'reduce',
});
for (const { name } of games) {
  await page.goto(`http://127.0.0.1:${server.address().port}/?game=${name}&deal=7&lang=en`);
  await page.locator('[data-card]').first().waitFor();
  await page.addStyleTag({ content: BARE });
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: pathTo(`src/web/public/previews/${name}.jpg`), quality: 72 });
}
await browser.close();
server.close();
