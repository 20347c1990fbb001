import { WINS } from '../unit/wins.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { faultIn, look } from './monkey/sight.ts';

const NEARLY_WON = { ...WINS[0], moves: WINS[0].moves.slice(0, 108) };
const DEAD_END = { deal: 99, moves: ['6H-f'] };

test('undo, redo and restart bring back the same cards', USUAL, async ({ game }) => {
  const moves = ['JH-f', ...Array(12).fill('draw'), 'redeal'];
  await game.open({ deal: 1, moves }, { settings: { showWager: true } });
  await expect(game.figure('wager')).toHaveText('−$40');
  await game.tool('Undo').click();
  await expect(game.figure('moves')).toHaveText('13');
  await game.tool('Redo').click();
  await game.expectMoves();

  await game.tool('Restart').click();
  game.record.moves = [];
  await game.expectMoves();
  await expect(game.figure('time')).toHaveText('0:00');
  await game.button('Go back').click();
  await game.expectMoves(...moves);
});

test(
  'a deal is chosen by number and rules, and a bad number is explained',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 });
    await game.openRules();
    await page.getByRole('radio', { name: 'Any suit' }).check();
    await page.getByLabel('Deal number').fill('12x');
    await game.button('Deal').click();
    await expect(page.getByRole('alert')).toContainText('"12x" is not a deal number');
    await page.getByLabel('Deal number').fill('#1,234');
    await game.button('Deal').click();
    game.record = { deal: 1234, rules: 'any-suit', moves: [] };
    await game.expectMoves();
    await expect(page).toHaveURL(/\?deal=1234&rules=any-suit$/);
  },
);

test('the clock stops while the page is hidden or the game is paused', async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open({ deal: 1 });
  await page.clock.pauseAt(3_600_000);
  const setVisibility = (value) =>
    page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.keyboard.press('d');
  await page.clock.runFor(3100);
  await setVisibility('hidden');
  await page.clock.runFor(60_000);
  await setVisibility('visible');
  await page.clock.runFor(2100);
  await expect(game.figure('time')).toHaveText('0:05');

  await game.menu('Pause');
  await game.button('Resume').waitFor();
  await page.clock.runFor(60_000);
  await game.button('Resume').click();
  await page.clock.runFor(1000);
  await expect(game.figure('time')).toHaveText('0:06');
});

test('the two automatic settings start off, and act within one undo step', async ({
  game,
  page,
}) => {
  await game.open({ deal: 5 });
  await game.menu('Settings');
  for (const name of ['Fill gaps automatically', 'Send cards up automatically']) {
    await expect(page.getByRole('checkbox', { name })).not.toBeChecked();
    await page.getByRole('checkbox', { name }).check();
  }
  await expect(page.getByRole('dialog')).toContainText('cannot cost you the game');
  await game.button('Done').click();
  await page.reload();
  await game.card('QS').waitFor();
  for (const key of ['2', 'Enter', '3']) await page.keyboard.press(key);
  await game.expectMoves('QS-t3', 'QS-f', 'AH-t2');
  await game.tool('Undo').click();
  game.record.moves = [];
  await game.expectMoves();
});

test('auto-finish waits to be asked, wins, and is one undo step', USUAL, async ({ game, page }) => {
  await game.open(NEARLY_WON);
  await expect(game.button('Finish')).toBeVisible();
  await game.expectMoves();
  await game.button('Finish').click();
  await expect(game.winDialog).toContainText('You won');
  await page.keyboard.press('Escape');
  await game.tool('Undo').click();
  await game.expectMoves();
});

test('the win outlasts turning the phone and a reload, and leads to a new deal', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open({ ...WINS[0], moves: WINS[0].moves.slice(0, -1) });
  await game.button('Finish').click();
  await expect(game.winDialog).toBeVisible();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(game.winDialog).toBeInViewport({ ratio: 1 });
  await page.reload();
  await game.winDialog.getByRole('button', { name: 'Next deal' }).click();
  await expect(game.figure('moves')).toHaveText('0');
  await expect(page.locator('dialog, .celebration')).toHaveCount(0);
  await expect(page).toHaveURL(game.site);
});

test('a dead end gets a notice that leaves the table playable', USUAL, async ({ game }) => {
  await game.open(DEAD_END);
  await expect(game.notice).toContainText('No useful moves are left');
  await expect(game.notice.getByRole('button')).toHaveText(['Review', 'New game', '']);
  await expect(game.notice.locator('.primary')).toHaveText('Review');
  await game.pile('stock').click();
  await game.expectMoves('draw');
  await game.tool('Undo').click();
  await game.tool('Undo').click();
  await expect(game.notice).toHaveCount(0);
});

test('a button that is pressed as the position changes under it plays nothing', async ({
  game,
  page,
}) => {
  for (const name of ['Finish', 'Do it']) {
    await game.open(NEARLY_WON);
    if (name === 'Do it') await page.keyboard.press('h');
    await game.button(name).evaluate((button) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', bubbles: true }));
      button.click();
    });
    game.record.moves.pop();
    await game.expectMoves();
  }
});

test('going back to another game leaves no face of this one on a buried card', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1, moves: ['draw', 'draw'] });
  // Neither waste's bottom card shows in the other game, so one sprite stands for both in turn.
  await game.open({ deal: 4 });
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  await game.tool('New game').click();
  await game.button('Back to last game').click();
  await expect(game.figure('deal')).toHaveText('Deal 1');
  await game.settled();
  await expect.poll(async () => faultIn(await page.evaluate(look))).toBeUndefined();
});
