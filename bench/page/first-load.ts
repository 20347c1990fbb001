import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import type { Host } from '../../test/browser/host.ts';
import { percentile } from '../statistics.ts';
import type { Figure } from './figure.ts';
import { Visitor } from './visitor.ts';

const VISITS = 5;
/** Lighthouse's slow mobile link. */
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const THINKING_MS = 2000;

/** Runs in the page, and marks the end of the frame that first draws the cards. */
function markFirstCards(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-card]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('playable')));
  }).observe(document, { childList: true, subtree: true });
}

/** The size of all that a visitor is sent until the game works offline, each file counted once. */
async function keptKb(browser: Browser, host: Host): Promise<number> {
  const visitor = await Visitor.arrive(browser, 1);
  const { page } = visitor;
  host.sent.length = 0;
  await visitor.open(host.address);
  await page.keyboard.press('d');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.close();
  const sizes = new Map(host.sent.map(({ path, bytes }) => [path, bytes]));
  return [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

export async function measureFirstLoad(browser: Browser, host: Host): Promise<Figure[]> {
  const visits: Record<'script' | 'all' | 'ms', number>[] = [];
  for (let count = 0; count < VISITS; count++) {
    const visitor = await Visitor.arrive(browser);
    const { page, devtools } = visitor;
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', LINK);
    await page.addInitScript(markFirstCards);
    host.sent.length = 0;
    await page.goto(host.address, { waitUntil: 'commit' });
    await visitor.find('[data-card]');
    await sleep(THINKING_MS);
    const [script, all] = [host.scriptSent(), host.bytesSent()];
    await page.keyboard.press('d');
    await visitor.find('[data-in="waste"]');
    const ms = await page.evaluate(() => performance.getEntriesByName('playable')[0]?.startTime);
    visits.push({ script, all, ms: ms ?? Number.NaN });
    await page.close();
  }
  const mostKb = (key: 'script' | 'all'): number =>
    Math.max(...visits.map((visit) => visit[key])) / 1000;
  const wholeKb = await keptKb(browser, host);
  return [
    { name: 'Script before the first move', value: mostKb('script'), unit: 'KB', most: 80 },
    { name: 'All before the first move', value: mostKb('all'), unit: 'KB', most: 250 },
    { name: 'The whole game, kept for offline play', value: wholeKb, unit: 'KB' },
    {
      name: 'Playable after',
      value: percentile(
        visits.map(({ ms }) => ms),
        50,
      ),
      unit: 'ms',
      most: 2000,
    },
  ];
}
