// Kills a real browser in mid-action, again and again on one profile. `npm run test:kills` does so
// 50 times.
import { isDeepStrictEqual } from 'node:util';
import MersenneTwister from 'mersenne-twister';
import { isUntouched } from '../../src/formats/saved-game.ts';
import { bankrollOf } from '../../src/stats/bankroll.ts';
import { statisticsOf } from '../../src/stats/statistics.ts';
import { expect, test } from './fixtures.ts';
import { GamePage } from './game-page.ts';
import { MOMENTS } from './kill-moments.ts';
import { SCENES } from './kill-scenes.ts';

/** npm names the script that is running, in the same way on every system. */
const IS_FULL = process.env.npm_lifecycle_event === 'test:kills';
const KILLS = IS_FULL ? 50 : 3;
const SEED = Number(process.env.SEED ?? 1890);

const historyOf = (games) =>
  games.map(({ mode, outcome, played, cards }) => `${mode} ${outcome} ${played} ${cards}`).sort();

/** What these games should come to, worked out apart from the game's own sums. */
function accountsOf(games) {
  const finished = games.filter(({ outcome }) => outcome !== 'open');
  const inCasino = ({ mode }) => mode === 'casino';
  const paid = finished.filter(inCasino).reduce((sum, { cards }) => sum + 5 * cards, 0);
  return {
    history: historyOf(games),
    played: finished.length,
    won: finished.filter(({ outcome }) => outcome === 'won').length,
    bankroll: paid - 50 * games.filter(inCasino).length,
  };
}

async function storedAccounts(game) {
  const results = await game.storedResults();
  const { played, wins } = statisticsOf(results);
  const history = historyOf((await game.storedGames()).filter((saved) => !isUntouched(saved)));
  return { history, played, won: wins.count, bankroll: bankrollOf(results) };
}

/** The ids of the browser's own processes, with the one that owns the profile first. */
async function processesOf(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const rank = ({ type }) => Number(type !== 'browser');
  return processInfo.sort((a, b) => rank(a) - rank(b)).map(({ id }) => id);
}

function kill(id) {
  try {
    process.kill(id, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

test(`${KILLS} kills each lose at most the last action, and never part of one`, async ({
  playwright,
  launchOptions,
  site,
}, testInfo) => {
  test.setTimeout(KILLS * 90_000);
  const generator = new MersenneTwister(SEED);
  const random = (below) => generator.random_int() % below;
  const launch = async () => {
    const context = await playwright.chromium.launchPersistentContext(
      testInfo.outputPath('profile'),
      launchOptions,
    );
    context.setDefaultTimeout(60_000);
    const page = new GamePage(context.pages()[0], site);
    await page.page.emulateMedia({ reducedMotion: 'reduce' });
    await page.visit();
    return page;
  };

  let game = await launch();
  let games = [];
  for (let round = 0; round < KILLS; round++) {
    const [name, scene] = Object.entries(SCENES)[round % Object.keys(SCENES).length];
    // The short run shares a busy machine, so between moves it lets a save that has begun end.
    const betweenMoves = () => IS_FULL || game.stored('state');
    const { act, before, after } = await scene({
      game,
      id: `kill ${round}`,
      random,
      betweenMoves,
    });

    const context = game.page.context();
    const processes = await processesOf(context);
    const closed = context.waitForEvent('close');
    const when = await MOMENTS[round % MOMENTS.length](game.page, act, random);
    processes.forEach(kill);
    await closed;

    game = await launch();
    const found = await storedAccounts(game);
    const isKept = isDeepStrictEqual(found, accountsOf([...games, ...after]));
    const last = isKept ? after : before;
    games = [...games, ...last];
    const moment = `kill ${round + 1}, ${name}, ${when}`;
    expect(found, moment).toEqual(accountsOf(games));

    const inPlay = last.find(({ outcome }) => outcome === 'open');
    if (inPlay) await expect(game.figure('moves')).toHaveText(`${inPlay.played}`);
    const isWon = (await game.page.locator('[data-in^="f"]').count()) === 52;
    if (isWon) await game.winDialog.getByRole('button', { name: 'Close' }).click();
    if (IS_FULL) console.log(`${moment}: ${isKept ? 'all' : 'none'} of it was saved`);
  }
  expect(await game.stored('damaged')).toEqual([]);
  await game.page.context().close();
});
