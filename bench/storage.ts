// npm run bench -- storage [--games N] [--runs N]
// Imports a long history into one browser profile, and times the page beside an empty one.
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium, type Locator, type Page } from '@playwright/test';
import sirv from 'sirv';
import config from '../playwright.config.ts';
import { percentile, round } from './statistics.ts';
import { writeHistory } from './storage-history.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100000' },
    runs: { type: 'string', default: '21' },
  },
});
const games = Number(values.games);
const folder = mkdtempSync(join(tmpdir(), 'canfield-bench-'));
const server = createServer(sirv(fileURLToPath(new URL('../dist/web', import.meta.url))));
await once(server.listen(0, '127.0.0.1'), 'listening');

/** Runs in the page, so that no time is counted for talking to the browser. */
const STOPWATCH = `
  const watch = (window.stopwatch = { longestTask: 0 });
  addEventListener('click', ({ timeStamp }) => (watch.clicked = timeStamp), true);
  new MutationObserver(() => {
    if (document.querySelector('[data-card]')) watch.table ??= performance.now();
    if (document.querySelector('dialog .tiles')) watch.figures ??= performance.now() - watch.clicked;
    if (document.querySelector('dialog.your-games')) watch.list ??= performance.now() - watch.clicked;
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) watch.longestTask = Math.max(watch.longestTask, duration);
  }).observe({ type: 'longtask' });`;

const readWatch = (page: Page, name: string): Promise<number> => page.evaluate(`stopwatch.${name}`);
const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

async function open(page: Page, screen: string): Promise<void> {
  await button(page, screen === 'Your games' ? 'Canfield' : 'Menu').click();
  await button(page, screen === 'Your data' ? 'Settings' : screen).click();
  if (screen === 'Your data') await page.getByRole('tab', { name: 'Data' }).press('Enter');
}

/** Starts the browser afresh on a profile, and opens a screen. */
async function visit<T>(
  profile: string,
  item: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const options = { ...config.use?.launchOptions, serviceWorkers: 'block' as const };
  const context = await chromium.launchPersistentContext(join(folder, profile), options);
  try {
    context.setDefaultTimeout(3_600_000);
    await context.addInitScript(STOPWATCH);
    const page = context.pages()[0] as Page;
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await open(page, item);
    return await use(page);
  } finally {
    await context.close();
  }
}

async function timed(page: Page, work: () => Promise<unknown>): Promise<Record<string, number>> {
  await page.evaluate('stopwatch.longestTask = 0');
  const started = performance.now();
  await work();
  return {
    seconds: round((performance.now() - started) / 1000),
    'longest task, ms': await readWatch(page, 'longestTask'),
  };
}

async function transfer(page: Page, file: string): Promise<object> {
  const check = (verdict: string): Promise<object> =>
    timed(page, async () => {
      await page.locator('[type="file"]').setInputFiles(file);
      await page.getByText(verdict).waitFor();
    });
  const checking = await check('adds:');
  const merging = await timed(page, async () => {
    await button(page, 'Import').click();
    await page.getByText('has been imported').waitFor();
  });
  await button(page, 'Done').click();
  await open(page, 'Your data');
  await expectCount(page);
  console.log(`The store takes ${await page.locator('.tiles dd').last().textContent()}.`);
  const exporting = await timed(page, async () => {
    const download = page.waitForEvent('download');
    await button(page, 'Export').click();
    await (await download).saveAs(file);
  });
  const again = await check('has nothing that is not here');
  return { Check: checking, Import: merging, Export: exporting, 'Check the export': again };
}

function expectCount(page: Page): Promise<void> {
  return page.locator('.tiles dd', { hasText: games.toLocaleString('en') }).waitFor();
}

try {
  const file = join(folder, 'backup.json');
  const moves = writeHistory(file, games);
  console.log(`${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
  console.log(`${games} games of ${round(moves)} moves: ${round(statSync(file).size / 1e6)} MB`);
  console.table(await visit('full', 'Your data', (page) => transfer(page, file)));

  // A first visit also makes the profile and the store, so it is not counted.
  await visit('empty', 'Statistics', async () => {});
  const times = {
    empty: [] as number[],
    full: [] as number[],
    statistics: [] as number[],
    list: [] as number[],
  };
  for (let run = 0; run < Number(values.runs); run++) {
    times.empty.push(await visit('empty', 'Statistics', (page) => readWatch(page, 'table')));
    await visit('full', 'Statistics', async (page) => {
      await expectCount(page);
      times.full.push(await readWatch(page, 'table'));
      times.statistics.push(await readWatch(page, 'figures'));
    });
    await visit('full', 'Your games', async (page) => {
      await page.locator('dialog.your-games').waitFor();
      times.list.push(await readWatch(page, 'list'));
    });
  }
  const spread = (ms: number[]): object => ({
    'median ms': round(percentile(ms, 50)),
    least: round(Math.min(...ms)),
    most: round(Math.max(...ms)),
  });
  console.table({
    'Start-up, empty store': spread(times.empty),
    'Start-up, full store': spread(times.full),
    'Statistics, full store': spread(times.statistics),
    'Your games, full store': spread(times.list),
  });
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
