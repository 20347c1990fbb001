import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession } from '@playwright/test';
import type { Host } from '../../test/browser/host.ts';
import type { Figure } from './figure.ts';
import { Visitor } from './visitor.ts';

const GAMES = 200;
/** Until then the page is still loading and compiling its code. */
const WARM_UP_GAMES = 40;
const WIN_EVERY = 20;
const HINTS_A_GAME = 6;

/** Follows a hint, or takes the offer to finish. False once the game is won. */
async function followHint(visitor: Visitor): Promise<boolean> {
  const { page } = visitor;
  await page.keyboard.press('h');
  await visitor.find('.notice .button, dialog[open], .celebration');
  return page.evaluate(() => {
    if (document.querySelector('dialog[open], .celebration')) return false;
    document.querySelector<HTMLElement>('.notice .button')?.click();
    return true;
  });
}

async function playGame(visitor: Visitor, toTheEnd: boolean): Promise<void> {
  const { page } = visitor;
  for (let count = 0; (toTheEnd || count < HINTS_A_GAME) && (await followHint(visitor)); count++);
  if (toTheEnd) await visitor.find('dialog h2', 'You won');
  else for (const key of 'zyn') await page.keyboard.press(key);
  await visitor.tap('dialog .primary');
  await visitor.find('.masthead [data-figure="moves"]', '0');
}

/** The worker has a heap of its own, which only the browser's session can reach. */
async function workerBytes(browser: CDPSession): Promise<number> {
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId = '' } = targetInfos.find(({ type }) => type === 'worker') ?? {};
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId });
  const call = (method: string): Promise<Record<string, number>> =>
    new Promise((resolve, reject) => {
      const hear = ({ message }: { message: string }): void => {
        const { id, result } = JSON.parse(message);
        if (id === undefined) return;
        browser.off('Target.receivedMessageFromTarget', hear);
        resolve(result);
      };
      browser.on('Target.receivedMessageFromTarget', hear);
      const message = JSON.stringify({ id: 1, method });
      browser.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  await call('HeapProfiler.collectGarbage');
  const { usedSize = Number.NaN, backingStorageSize = 0 } = await call('Runtime.getHeapUsage');
  await browser.send('Target.detachFromTarget', { sessionId });
  return usedSize + backingStorageSize;
}

async function weigh(
  visitor: Visitor,
  browser: CDPSession,
): Promise<Record<'page' | 'worker' | 'nodes' | 'listeners', number>> {
  await visitor.settle();
  // An element may be let go only after the script object that held it.
  for (let pass = 0; pass < 3; pass++) {
    await sleep(300);
    await visitor.devtools.send('HeapProfiler.collectGarbage');
  }
  return {
    page: (await visitor.metric('JSHeapUsedSize')) / 1e6,
    worker: (await workerBytes(browser)) / 1e6,
    nodes: await visitor.metric('Nodes'),
    listeners: await visitor.metric('JSEventListeners'),
  };
}

/** Slowing the processor would change nothing here but the wait. */
export async function measureMemory(browser: Browser, host: Host): Promise<Figure[]> {
  const visitor = await Visitor.arrive(browser, 1);
  const session = await browser.newBrowserCDPSession();
  await visitor.open(host.address);
  await visitor.page.keyboard.press('d');
  const playAndWeigh = async (games: number): ReturnType<typeof weigh> => {
    for (let game = 1; game <= games; game++) await playGame(visitor, game % WIN_EVERY === 0);
    return weigh(visitor, session);
  };
  const before = await playAndWeigh(WARM_UP_GAMES);
  const after = await playAndWeigh(GAMES);
  await visitor.page.close();
  const growth = (key: keyof typeof after): number => after[key] - before[key];
  // Less than one node or listener a game, since deals differ in the faces that they show.
  return [
    { name: 'The page’s heap', value: after.page, unit: 'MB' },
    { name: `Its growth over ${GAMES} games`, value: growth('page'), unit: 'MB', most: 1 },
    { name: 'The worker’s heap', value: after.worker, unit: 'MB' },
    { name: `Its growth over ${GAMES} games`, value: growth('worker'), unit: 'MB', most: 1 },
    { name: 'Nodes gained', value: growth('nodes'), unit: '', most: GAMES - 1 },
    { name: 'Listeners gained', value: growth('listeners'), unit: '', most: GAMES - 1 },
  ];
}
