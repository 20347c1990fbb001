import { WINS } from '../unit/wins.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

const ALL_BUT_WON = { ...WINS[0], moves: WINS[0].moves.slice(0, -1) };

test(
  'on a wide screen the daily deal and the puzzles are in sight',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 });
    for (const name of ['Daily deal', 'Puzzles']) {
      await page.getByRole('banner').getByRole('button', { name }).click();
      await page.getByRole('dialog', { name }).waitFor();
      await page.keyboard.press('Escape');
    }
  },
);

test('the title leads to the other games, and marks those that are unfinished', async ({
  game,
  page,
}) => {
  await game.open({ game: 'klondike', deal: 1, moves: ['draw'] });
  await game.visit('?deal=1');
  await game.button('Canfield').click();
  await expect(game.button('FreeCell')).toBeVisible();
  await game.button('Klondike, In progress').click();
  await game.expectMoves();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Klondike');
});

test('the clock pauses the game, even when it is hidden', async ({ game, page }) => {
  await game.open({ deal: 1, moves: ['draw'] }, { settings: { showClock: false } });
  await game.button('Pause').click();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('New game shows the level, and keeps the rules in one row', async ({ game, page }) => {
  await game.open({ deal: 1, rules: 'strict' });
  await game.tool('New game').click();
  await expect(page.getByRole('radio')).toHaveCount(4);
  await page.getByText('Rules Strict').click();
  await expect(page.getByRole('radio', { name: 'Strict' })).toHaveAccessibleDescription(
    'Like Traditional, but only whole columns move.',
  );
});

for (const [what, saved, step, shows] of [
  ['an unaided Easy win', { level: 'easy' }, 'Try Normal', '[data-figure="level"]:text("Normal")'],
  ['a win with hints', { level: 'easy', hints: 2 }, 'Review', '.timeline'],
  ['an unaided Hard win', { level: 'hard' }, 'Try a puzzle', 'dialog.puzzles'],
]) {
  test(`after ${what}, the next step is "${step}"`, async ({ game, page }) => {
    await game.open(ALL_BUT_WON, { saved });
    await game.button('Finish').click();
    await expect(game.winDialog.locator('.choice')).toHaveAccessibleName(step);
    await game.button(step).press('Enter');
    await expect(page.locator(shows)).toBeVisible();
  });
}

test.describe('on a short phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test('the menu has ten entries, all in sight, led by the daily deal and the puzzles', async ({
    game,
    page,
  }) => {
    await game.open({ deal: 1 }, { settings: { largePrint: true } });
    await game.tool('Menu').tap();
    const entries = page.locator('dialog[open] .choice');
    await expect(entries).toHaveCount(10);
    await expect(entries.nth(0)).toHaveAccessibleName('Daily deal');
    await expect(entries.nth(1)).toHaveAccessibleName('Puzzles');
    await expect(entries.last()).toBeInViewport({ ratio: 1 });
  });
});
