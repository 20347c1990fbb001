import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { MANIFEST } from '../../src/games/manifest.ts';
import type { Host } from '../../test/browser/host.ts';
import { percentile, round } from '../statistics.ts';
import type { Figure } from './figure.ts';
import { timeTasks } from './trace.ts';
import { Visitor, WIN } from './visitor.ts';

/** How many times a bare page's tasks the game's may take: the 95th percentile in play, and the longest otherwise. */
const MOST_IN_PLAY = 1.5;
const MOST_AT_THE_ENDS = 2.5;
const BARE_TAPS = 60;
const HINT_EVERY = 6;
const HINTS_A_RELATIVE = 8;

/** It moves one card-sized element on each tap, as the game would. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<body style="background: darkgreen">
<div class="card" style="width: 80px; height: 112px; background: white; will-change: transform"></div>
<script>
  let y = 0;
  document.querySelector('.card').onclick = ({ target }) => {
    const transform = [y, (y = 300 - y)].map((down) => 'translateY(' + down + 'px)');
    target.style.transform = transform[1];
    target.animate({ transform }, 280);
  };
</script>`;

async function timeBarePage(browser: Browser): Promise<number[]> {
  const visitor = await Visitor.arrive(browser);
  await visitor.page.setContent(BARE_PAGE);
  const times = await timeTasks(browser, visitor.page, async () => {
    for (let count = 0; count < BARE_TAPS; count++) await visitor.tap('.card');
  });
  await visitor.page.close();
  return times;
}

async function askForHint(visitor: Visitor): Promise<void> {
  await visitor.tap('nav button', 'Hint');
  await visitor.find('.notice:not(.passing)');
}

export async function measureTasks(browser: Browser, host: Host): Promise<Figure[]> {
  const bare = await timeBarePage(browser);
  const figureOf = (name: string, times: number[], percent: number, most?: number): Figure => ({
    name: `${percent < 100 ? `${percent}% of tasks` : 'Longest task'}: ${name}`,
    value: percentile(times, percent),
    unit: 'ms',
    most: most && round(most * percentile(bare, percent)),
  });
  const figures = [95, 100].map((percent) => figureOf('a bare page', bare, percent));
  const visitor = await Visitor.arrive(browser);
  const measurePlay = async (name: string, act: () => Promise<void>): Promise<void> => {
    const times = await timeTasks(browser, visitor.page, act);
    figures.push(figureOf(name, times, 95, MOST_IN_PLAY), figureOf(name, times, 100));
  };
  const measureEnd = async (name: string, act: () => Promise<void>): Promise<void> => {
    figures.push(
      figureOf(name, await timeTasks(browser, visitor.page, act), 100, MOST_AT_THE_ENDS),
    );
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

  await measurePlay('a whole game', async () => {
    for (const [index, move] of WIN.moves.slice(0, -1).entries()) {
      await visitor.play(move);
      if (index % HINT_EVERY !== 0) continue;
      await visitor.tap('nav button', 'Undo');
      await visitor.tap('nav button', 'Redo');
      await askForHint(visitor);
    }
  });
  await measureEnd('the win', async () => {
    await visitor.play(WIN.moves.at(-1) as string);
    await visitor.find('dialog h2', 'You won');
    await sleep(3000);
  });
  await measureEnd('a new deal', async () => {
    await visitor.tap('dialog .primary');
    await visitor.find('[data-in="reserve"]');
    await visitor.settle();
  });

  for (const { id, name } of MANIFEST.slice(1)) {
    await visitor.open(`${host.address}?game=${id}`);
    await visitor.settle();
    await measurePlay(name, async () => {
      for (let count = 0; count < HINTS_A_RELATIVE; count++) {
        await askForHint(visitor);
        await visitor.tap('.notice button', 'Do it');
      }
    });
  }
  await visitor.page.close();
  return figures;
}
