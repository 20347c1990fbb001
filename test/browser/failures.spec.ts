import { WINS } from '../unit/wins.ts';
import { mouse, playByDrag } from './devices.ts';
import { expect } from './fixtures.ts';
import { test } from './hosted.ts';

// The browser reports each file that fails to load. An error thrown by the page still fails the test.
test.beforeEach(({ game }) => void game.page.removeAllListeners('console'));

const NOT_LOADED = 'could not be loaded';

/** Follows a hint, and checks that it made a move. */
async function expectHintToWork(game) {
  const moves = await game.figure('moves').textContent();
  await game.button('Do it').click();
  await expect(game.figure('moves')).not.toHaveText(moves);
}

const isWorker = (_path, headers) => headers['sec-fetch-dest'] === 'worker';

/** The parts of the coach, known by what they are and not by their files' names. */
const PARTS = {
  'the worker': () => isWorker,
  'the page’s link to the worker': (host) => (path, headers) =>
    isWorker(path, headers) || host.files.get(path)?.includes('new Worker('),
};

for (const [what, dropsOf] of Object.entries(PARTS)) {
  test(`while ${what} fails to load play goes on, and then hints recover`, async ({
    game,
    host,
  }) => {
    await game.open({ deal: 1 });
    host.drops = dropsOf(host);
    await game.tool('Hint').click();
    await expect(game.notice).toContainText('could not load');
    await game.pressCard('JH');
    await game.expectMoves('JH-f');

    host.drops = () => false;
    await game.tool('Hint').click();
    await expectHintToWork(game);
  });
}

for (const [how, die] of [
  ['throws', "throw new Error('Died')"],
  ['ends without a word', 'self.close()'],
  ['never answers again', 'for (;;);'],
]) {
  test(`when the worker ${how}, the next hint still comes`, async ({ game, page }) => {
    page.removeAllListeners('pageerror');
    await page.clock.install();
    await game.open({ deal: 1 });
    await game.tool('Hint').click();
    await expectHintToWork(game);
    await page.keyboard.press('Escape');

    // It dies instead of answering.
    const [first] = page.workers();
    await first.evaluate(`void (self.postMessage = () => setTimeout(() => { ${die} }))`);
    await game.tool('Hint').click();
    await page.clock.runFor(10_000);
    await expectHintToWork(game);
    await expect.poll(() => page.workers().map((worker) => worker === first)).toEqual([false]);
  });
}

test('with no more than the first load, a game can be won, and a reload mends the rest', async ({
  game,
  page,
  host,
}) => {
  const [record] = WINS;
  await game.open({ deal: 1 });
  const firstLoad = host.sent.map(({ path }) => path);
  host.drops = (path) => /\.(js|css)$/.test(path) && !firstLoad.includes(path);
  await game.tool('Menu').click();
  await expect(game.notice).toContainText(NOT_LOADED);
  await game.open({ ...record, moves: record.moves.slice(0, -2) });
  for (const move of record.moves.slice(-2)) await playByDrag(game, mouse(game), move);
  await expect(game.notice).toContainText(NOT_LOADED);

  host.drops = () => false;
  await Promise.all([page.waitForEvent('load'), game.button('Reload').click()]);
  await expect(game.winDialog).toBeVisible();
  expect(await game.storedResults()).toMatchObject([{ outcome: 'won' }]);
});

test('a relative that fails to load leaves Canfield playable, and its own game safe', async ({
  game,
  page,
  host,
}) => {
  await game.visit();
  const firstLoad = host.sent.map(({ path }) => path);
  await game.open({ game: 'klondike', deal: 1, moves: ['draw'] }, { isAlone: true });
  host.drops = (path) => path.endsWith('.js') && !firstLoad.includes(path);
  await game.visit('?game=klondike');
  await expect(game.notice).toContainText(NOT_LOADED);
  await expect(game.pile('reserve')).toBeVisible();
  await page.keyboard.press('d');
  await expect(game.figure('moves')).toHaveText('1');

  host.drops = () => false;
  await game.visit('?game=klondike');
  await game.expectMoves();
});

test('a review whose coach cannot load says so', async ({ game, page, host }) => {
  host.drops = isWorker;
  await game.open({ deal: 1, moves: ['JH-f', 'draw'] });
  await game.menu('Review');
  await expect(page.getByText('The coach could not load')).toBeVisible();
});

test('Show me, if slow to load, leaves alone a game that has moved on', async ({ game, page }) => {
  const held = new Promise((resolve) => page.route(/\/worker-/, resolve, { times: 1 }));
  await game.open({ deal: 258, moves: ['draw'] });
  await game.menu('Show me');
  const asking = page.getByRole('dialog', { name: 'See the solution?' });
  await asking.getByRole('button', { name: 'Show me' }).press('Enter');
  const request = await held;
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  await request.continue();
  // The solution was asked for first, and its timeline would have taken the toolbar's place.
  await game.tool('Hint').click();
  await expect(game.button('Do it')).toBeVisible();
  expect(await game.storedGames()).toMatchObject([{ sawSolution: false }]);
});
