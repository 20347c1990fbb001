import { SAVED_GAME_V1 } from '../unit/helpers.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { GamePage } from './game-page.ts';

async function playThenUndo(game) {
  await game.open({ deal: 1 });
  await game.pressCard('JH');
  for (const key of 'ddz') await game.page.keyboard.press(key);
  await game.expectMoves('JH-f', 'draw');
}

async function expectWholeHistory(game) {
  game.record = { deal: 1, moves: [] };
  await game.expectMoves('JH-f', 'draw');
  await game.tool('Redo').click();
  await game.expectMoves('draw');
  for (let turn = 0; turn < 3; turn++) await game.tool('Undo').click();
  game.record.moves = [];
  await game.expectMoves();
}

test('a reload resumes the game with its whole history', USUAL, async ({ game, page }) => {
  await playThenUndo(game);
  await page.reload();
  await expectWholeHistory(game);
});

test('so does a restart of the browser', async ({ playwright, launchOptions, site }, testInfo) => {
  const launch = async () => {
    const profile = testInfo.outputPath('profile');
    const browser = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    return new GamePage(await browser.newPage(), site);
  };
  const before = await launch();
  await playThenUndo(before);
  // Playwright ends the browser without the notice that a closing window gives its page.
  await expect.poll(() => before.storedGames()).toMatchObject([{ played: 2, undos: 1 }]);
  await before.page.context().close();
  const after = await launch();
  await after.visit();
  await expectWholeHistory(after);
  await after.page.context().close();
});

test('a game saved in format 1 opens', async ({ game }) => {
  await game.store(SAVED_GAME_V1);
  await game.visit();
  game.record = { deal: 1, moves: [] };
  await game.expectMoves('JH-f', '2C-t2', 'draw');
  await expect(game.figure('time')).toHaveText(/^1:[2-5]\d$/);
});

test('a bad address gets a message and leaves the saved game alone', async ({ game }) => {
  await playThenUndo(game);
  for (const [query, message] of [
    ['?deal=0', '"0" is not a deal number'],
    ['?deal=4&rules=vegas', '"vegas" is not a known rule set'],
    ['?game=<b>snap</b>', '"<b>snap</b>" is not a known game'],
  ]) {
    await game.visit(query);
    await expect(game.notice).toContainText(message);
    await game.expectMoves();
  }
  await expectWholeHistory(game);
});

test('a link to another deal keeps the game in progress', async ({ game }) => {
  await playThenUndo(game);
  await game.open({ deal: 4 });
  await game.expectMoves();
  await expect(game.notice).toContainText('Your game on deal 1 is kept');
  await game.visit('?deal=1');
  await expectWholeHistory(game);
  await expect.poll(async () => (await game.storedGames()).map(({ deal }) => deal)).toEqual([1]);
});

test('a new game started from a deal’s address survives a reload', async ({ game, page }) => {
  await playThenUndo(game);
  await game.tool('New game').click();
  await game.button('Deal').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('d');
  await expect(game.figure('moves')).toHaveText('1');
  const [deal, shown] = [await game.figure('deal').textContent(), await game.shown()];
  await page.reload();
  await expect(game.figure('deal')).toHaveText(deal);
  expect(await game.shown()).toEqual(shown);
});

test('two tabs on one game keep in step, and on different games each keeps its own', async ({
  game,
  context,
  site,
}) => {
  await playThenUndo(game);
  const other = new GamePage(await context.newPage(), site);
  await other.visit();
  await other.pressCard('2C');
  await game.expectMoves('2C-t2');

  await other.visit('?deal=4');
  await other.page.keyboard.press('d');
  await expect.poll(() => game.storedResults()).toHaveLength(2);
  await game.visit();
  await game.expectMoves();
});

test('a damaged game is reported and set aside', async ({ game }) => {
  const damaged = { ...SAVED_GAME_V1, turns: 'lost' };
  await game.store(damaged);
  await game.visit();
  await expect(game.notice).toContainText('A saved game could not be opened: it is damaged');
  await expect.poll(() => game.storedGames()).toHaveLength(1);
  expect(await game.stored('damaged')).toMatchObject([{ value: damaged }]);
});

test('a newer version’s data is left untouched', async ({ game, page }) => {
  await game.store(SAVED_GAME_V1, { version: 4 });
  await game.open({ deal: 1 });
  await expect(game.notice).toContainText('saved by a newer version');
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  expect(await game.storedGames()).toEqual([SAVED_GAME_V1]);
});

test('with storage blocked, play goes on after a warning', async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await game.open({ deal: 1 });
  await expect(game.notice).toContainText('cannot save your game');
  await game.pressCard('JH');
  await game.expectMoves('JH-f');
  await expect(game.notice).toContainText('cannot save your game');
  await game.button('Dismiss').click();
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  await expect(game.notice).toBeHidden();
});

test('a full store gets a warning, and the first move asks for lasting storage', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1 });
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await game.fillStore();
  await game.pressCard('JH');
  await expect(game.notice).toContainText('out of space');
  await page.keyboard.press('d');
  await game.expectMoves('JH-f', 'draw');
  await expect(game.notice).toContainText('out of space');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.reload();
  await game.expectMoves();
});

test('the warning of a full store goes once there is room', async ({ game, page }) => {
  await game.open({ deal: 1 });
  const makeRoom = await game.fillStore();
  await page.keyboard.press('d');
  await expect(game.notice).toContainText('out of space');
  await makeRoom();
  await page.keyboard.press('d');
  await expect(game.notice).toBeHidden();
  await page.reload();
  await game.expectMoves('draw', 'draw');
});
