import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { importDeals, importTable, MANIFEST } from '../../src/games/manifest.ts';
import { type Level, unpackDeals } from '../../src/levels/catalogue.ts';
import { openDeal, positionsAlong } from '../../src/rules/game.ts';
import type { Position } from '../../src/rules/position.ts';
import type { Host } from '../../test/browser/host.ts';
import type { Library } from '../jobs/inputs.ts';
import { percentile, round } from '../statistics.ts';
import type { Figure } from './figure.ts';
import { type Timings, trace } from './trace.ts';
import { Visitor } from './visitor.ts';

const library: Library = await import(pathToFileURL('dist/node/index.js').href);

/** How many times the bare page's figure the game's may be. */
const MOST = { response: 1.5, task: 2.5 };
const MOVES = 32;
const HINT_EVERY = 8;
const BARE_TAPS = MOVES / 2;
const CELEBRATION_MS = 3000;

/** The taps that lead from the table to each screen. */
const SCREENS: readonly (readonly string[])[] = [
  ['.tool:first-child'],
  ['.title button', '[data-screen="your-games"]'],
  ['.title button', '[data-screen="casino"]'],
  ['[data-screen="pause"]'],
  ...['daily', 'puzzles', 'show-me', 'share', 'set-up', 'statistics', 'help', 'settings'].map(
    (screen) => ['.tool:last-child', `.main-menu [data-screen="${screen}"]`],
  ),
];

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

async function timeBarePage(browser: Browser): Promise<Timings> {
  const visitor = await Visitor.arrive(browser);
  await visitor.page.setContent(BARE_PAGE);
  const timings = await trace(visitor.page, async () => {
    for (let count = 0; count < BARE_TAPS; count++) await visitor.tap('.card');
  });
  await visitor.page.close();
  return timings;
}

type Activity = 'play' | 'a deal' | 'the screens' | 'a win';

async function timeGame(
  browser: Browser,
  host: Host,
  id: string,
): Promise<Record<Activity, Timings>> {
  const table = await importTable(id);
  const { game } = table;
  const { id: rules, level = 'normal' } = game.ruleSets[0];
  const deal = unpackDeals(await importDeals(id, rules, level as Level)).at(-1) as number;
  const solution = library.solve(library.deal(deal, { game: id, rules }));
  const written = solution.verdict === 'winnable' ? solution.moves : [];
  const moves = written.map(game.parseMove);
  const positions = positionsAlong(game, openDeal(game, deal, rules), moves);

  const visitor = await Visitor.arrive(browser);
  const { page } = visitor;
  const playFrom = async (first: number, end: number): Promise<void> => {
    for (const [at, move] of [...moves.entries()].slice(first, end)) {
      await visitor.play(table, positions[at] as Position, move);
      await visitor.find('[data-figure="moves"]', `${at + 1}`);
    }
  };
  const address = `${host.address}?game=${id}&deal=${deal}&rules=${rules}`;
  await visitor.open(address);
  // On two cores, the download for offline play would hold up the slowed page.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const play = await trace(page, async () => {
    for (let at = 0; at < MOVES; at += HINT_EVERY) {
      await playFrom(at, at + HINT_EVERY);
      for (const tool of ['Undo', 'Redo', 'Hint']) await visitor.tap('nav button', tool);
      await visitor.tap('.notice:not(.passing) .close');
    }
  });
  const screens = await trace(page, async () => {
    for (const taps of SCREENS) {
      for (const selector of taps) await visitor.tap(selector);
      await visitor.tap('dialog:not(.main-menu, .games) .close');
    }
  });

  await visitor.open(`${address}#moves=${written.slice(0, -2).join('.')}`);
  await visitor.find('[data-figure="moves"]', `${moves.length - 2}`);
  await playFrom(moves.length - 2, moves.length - 1);
  const win = await trace(page, async () => {
    await playFrom(moves.length - 1, moves.length);
    await visitor.find('dialog.win');
    await sleep(CELEBRATION_MS);
  });
  const dealing = await trace(page, async () => {
    await visitor.tap('dialog .primary');
    await visitor.find('[data-figure="moves"]', '0');
    await sleep(500);
    await visitor.settle();
  });
  await page.close();
  return { play, 'the screens': screens, 'a win': win, 'a deal': dealing };
}

/** The bare page is timed before each game, so that both meet the same noise. */
export async function measureTasks(browser: Browser, host: Host): Promise<Figure[]> {
  const bare: Timings[] = [];
  const games = new Map<string, Record<Activity, Timings>>();
  for (const { id, name } of MANIFEST) {
    bare.push(await timeBarePage(browser));
    games.set(name, await timeGame(browser, host, id));
  }

  const response = percentile(
    bare.flatMap(({ responses }) => responses),
    95,
  );
  const task = Math.max(...bare.flatMap(({ tasks }) => tasks));
  const figure = (name: string, value: number, most?: number): Figure => ({
    name,
    value,
    unit: 'ms',
    most: most && round(most),
  });
  return [
    figure('A bare page: 95% of taps painted within', response),
    figure('A bare page: the longest task', task),
    ...[...games].flatMap(([name, timings]) => [
      figure(
        `${name}: 95% of taps painted within`,
        percentile(timings.play.responses, 95),
        MOST.response * response,
      ),
      ...Object.entries(timings).map(([activity, { tasks }]) =>
        figure(`${name}: the longest task in ${activity}`, Math.max(...tasks), MOST.task * task),
      ),
    ]),
  ];
}
