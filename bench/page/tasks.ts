import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { MANIFEST } from '../../src/games/manifest.ts';
import type { Host } from '../../test/browser/host.ts';
import type { Figure } from './figure.ts';
import { Visitor, WIN } from './visitor.ts';

const LONG_TASK_MS = 50;
const HINT_EVERY = 6;
const HINTS_A_RELATIVE = 8;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
}

/** The longest task on the page's main thread while `act` runs. */
async function longestTask(
  browser: Browser,
  { page }: Visitor,
  name: string,
  act: () => Promise<void>,
): Promise<Figure> {
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await page.evaluate(() => void performance.mark('on the main thread'));
  await act();
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const main = events.find((event) => event.name === 'on the main thread');
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page');
  const value = tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
  return { name: `Longest task: ${name}`, value, unit: 'ms', most: LONG_TASK_MS };
}

async function askForHint(visitor: Visitor): Promise<void> {
  await visitor.tap('nav button', 'Hint');
  await visitor.find('.notice:not(.passing)');
}

export async function measureTasks(browser: Browser, host: Host): Promise<Figure[]> {
  const visitor = await Visitor.arrive(browser);
  const figures: Figure[] = [];
  const measure = async (name: string, act: () => Promise<void>): Promise<void> => {
    figures.push(await longestTask(browser, visitor, name, act));
  };

  // With the indicator on, the solver runs after every move.
  await visitor.open(`${host.address}?deal=${WIN.deal}&rules=${WIN.rules}`);
  await visitor.page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('canfield');
        opening.addEventListener('success', () => {
          const saving = opening.result.transaction('settings', 'readwrite');
          saving.objectStore('settings').put(true, 'indicator');
          saving.addEventListener('complete', () => resolve(opening.result.close()));
        });
      }),
  );
  await visitor.open(visitor.page.url());
  await visitor.find('.indicator');
  await visitor.settle();

  await measure('a whole game, with the solver running', async () => {
    for (const [index, move] of WIN.moves.slice(0, -1).entries()) {
      await visitor.play(move);
      if (index % HINT_EVERY !== 0) continue;
      await visitor.tap('nav button', 'Undo');
      await visitor.tap('nav button', 'Redo');
      await askForHint(visitor);
    }
  });
  await measure('the win', async () => {
    await visitor.play(WIN.moves.at(-1) as string);
    await visitor.find('dialog h2', 'You won');
    await sleep(3000);
  });
  await measure('a new deal', async () => {
    await visitor.tap('dialog .primary');
    await visitor.find('[data-in="reserve"]');
    await visitor.settle();
  });

  for (const { id, name } of MANIFEST.slice(1)) {
    await visitor.open(`${host.address}?game=${id}`);
    await visitor.settle();
    await measure(`${name}, following hints`, async () => {
      for (let count = 0; count < HINTS_A_RELATIVE; count++) {
        await askForHint(visitor);
        await visitor.tap('.notice button', 'Do it');
      }
    });
  }
  await visitor.page.close();
  return figures;
}
