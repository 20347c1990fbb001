import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { type Game, openDeal } from '../../src/rules/game.ts';
import { Host } from '../../test/browser/host.ts';
import { type Sample, type Times, timeOn } from './inputs.ts';

/** The worker's jobs, under the names that the library has for them. */
const JOBS = {
  solve: 'winnability',
  'Show me': 'solution',
  hint: 'hint',
  'hint --no-peek': 'fairHint',
  review: 'review',
};

/** Each job has a new worker that has fetched its game, as on the page. The times include the messages. */
export async function timeWorker(
  game: Game,
  samples: Readonly<Record<string, Sample>>,
): Promise<Times> {
  const host = await Host.start();
  const browser = await chromium.launch(config.use?.launchOptions);
  const file = readdirSync('dist/web/assets/en').find((name) => name.startsWith('worker-'));
  const times: Times = {};
  try {
    for (const [name, job] of Object.entries(JOBS)) {
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(`${host.address}missing`);
      await page.addScriptTag({ path: 'node_modules/comlink/dist/umd/comlink.js' });
      await page.evaluate(
        `window.coach = Comlink.wrap(new Worker('${host.address}assets/en/${file}', { type: 'module' })); coach.warmUp('${game.id}')`,
      );
      const listener = job === 'review' ? 'Comlink.proxy(() => {})' : 'undefined';
      times[name] = await timeOn(samples, ({ deal, moves }) => {
        const opening = openDeal(game, deal, game.ruleSets[0].id);
        const question = { opening, turns: moves.map((move) => [game.parseMove(move)]) };
        return page.evaluate(
          `coach.${job}(${JSON.stringify(question)}, ${listener}).then(() => {})`,
        );
      });
      await page.close();
    }
  } finally {
    await browser.close();
    host.close();
  }
  return times;
}
