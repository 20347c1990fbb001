import { deal, solve } from '../../dist/node/index.js';
import { dailyDeal } from '../../src/stats/daily-deal.ts';
import { expectAccessible } from './axe.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { savedGameOf } from './game-page.ts';
import { addGames, expectTiles } from './records-page.ts';

// Thirteen hours ahead of UTC in December, so the local date is not UTC's.
test.use({ locale: 'en-GB', timezoneId: 'Pacific/Auckland' });
test.beforeEach(({ page }) => page.clock.setFixedTime('2026-12-25T08:00+13:00'));

const dayButton = ({ page }, name) => page.getByRole('grid').getByRole('button', { name });

/** A day's game, won but for its last few moves. */
function dailyGame(day, movesLeft = 0) {
  const { deal: number, level } = dailyDeal(day);
  const { moves } = solve(deal(number));
  const record = { deal: number, moves: moves.slice(0, moves.length - movesLeft) };
  return savedGameOf(record, { id: day, mode: 'daily', day, level });
}

test(
  'the local date decides the deal, which outlasts a reload and midnight',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 });
    await game.menu('Daily deal');
    await expectTiles(game, 0, 0, 0);
    await expect(dayButton(game, '26 December')).toBeDisabled();
    await game.button('Play').click();
    game.record = { deal: 47339, rules: 'classic', moves: [] };
    await game.expectMoves();
    await page.keyboard.press('d');
    await game.visit();
    await game.expectMoves('draw');

    await game.menu('Daily deal');
    await game.button('Continue').waitFor();
    await page.clock.setFixedTime('2026-12-26T00:00+13:00');
    await expect(dayButton(game, '26 December')).toHaveAttribute('aria-current', 'date');
    await game.button('Play').click();
    await expect(game.notice).toContainText('Your daily deal is kept');
    await game.menu('Daily deal');
    await dayButton(game, '25 December 2026. Still open').click();
    await game.button('Continue').click();
    await game.expectMoves();
  },
);

test('a missed day that is won late is marked, and mends the streak', async ({ game }) => {
  await game.open({ deal: 1 });
  const won = ['2026-12-22', '2026-12-24'].map((day) => dailyGame(day));
  await addGames(game, [...won, dailyGame('2026-12-23', 1)]);
  await game.menu('Daily deal');
  await expectTiles(game, 1, 1, 2);
  await expectAccessible(game, 'dialog');
  await dayButton(game, '23 December').click();
  await game.button('Continue').click();
  await game.button('Finish').click();
  await game.button('Calendar').click();
  await expectTiles(game, 3, 3, 3);
  await expect(dayButton(game, '23 December')).toHaveAccessibleName(/Won unaided$/);
});

test('the keys reach any past day, and no future one', async ({ game, page }) => {
  await game.open({ deal: 1 });
  await game.menu('Daily deal');
  await expect(game.button('Play')).toBeFocused();
  for (const [key, day] of [
    ['Shift+Tab', '25 December 2026'],
    ['ArrowDown', '25 December 2026'],
    ['Shift+PageUp', '25 December 2025'],
    ['End', '28 December 2025'],
    ['ArrowDown', ' 4 January 2026'],
    ['PageUp', ' 4 December 2025'],
    ['Shift+PageDown', ' 4 December 2026'],
    ['Home', '30 November 2026'],
    ['ArrowLeft', '29 November 2026'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(':focus')).toHaveAccessibleName(new RegExp(`${day}$`));
  }
  await page.keyboard.press('Enter');
  game.record = { deal: dailyDeal('2026-11-29').deal, rules: 'classic', moves: [] };
  await game.expectMoves();
});

test('Show me names its cost to the streak, and the calendar then tells the truth', async ({
  game,
  page,
}) => {
  await game.visit('?daily=today');
  await game.menu('Show me');
  const asking = page.getByRole('dialog', { name: 'See the solution?' });
  await expect(asking).toContainText('streak');
  expect(await game.storedGames()).toMatchObject([{ sawSolution: false }]);
  await asking.getByRole('button', { name: 'Show me' }).press('Enter');
  await page.locator('.timeline').waitFor();
  await page.keyboard.press('Escape');
  await game.menu('Daily deal');
  await expect(page.getByRole('dialog')).toContainText('this day cannot count as won');
});
