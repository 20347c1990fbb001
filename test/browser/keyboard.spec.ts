import { positionsOf } from '../unit/helpers.ts';
import { WINS } from '../unit/wins.ts';
import { expect, test, USUAL } from './fixtures.ts';

test.beforeEach(({ game }) => game.open({ deal: 1 }));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test(
  'the table is one tab stop, with a visible ring and spoken names',
  USUAL,
  async ({ game, page }) => {
    await game.button('Pause').press('Tab');
    await expect(page.getByRole('button', { name: 'Stock: 34 cards' })).toBeFocused();
    await press(page, 'ArrowDown');
    await expect(page.getByRole('button', { name: 'Reserve: 13 cards, 2 of clubs' })).toBeFocused();
    await expect(game.pile('reserve').locator('.pile-ring')).toBeVisible();
    await press(page, 'Tab');
    await expect(game.button('Read the table')).toBeFocused();
    await press(page, 'Tab', 'Tab');
    await expect(game.tool('New game')).toBeFocused();
  },
);

test(
  'Enter twice plays the best move, and Escape puts a card back',
  USUAL,
  async ({ game, page }) => {
    await press(page, '2', 'Enter');
    await expect(game.pile('fH')).toBeFocused();
    await press(page, 'Escape');
    await expect(game.pile('t2')).toBeFocused();
    await game.expectMoves();
    await press(page, 'Enter', 'Enter');
    await game.expectMoves('JH-f');
  },
);

test('the cursor stays on its card when a notice comes', async ({ game, page }) => {
  const [win] = WINS;
  const played = positionsOf(win).findIndex(({ piles }) => piles.t1.cards.length > 1);
  await game.open({ ...win, moves: win.moves.slice(0, played) });
  const ring = game.pile('t1').locator('.pile-ring');
  await press(page, '1');
  const onTop = await ring.boundingBox();
  await press(page, 'ArrowUp', 'h');
  await game.button('Do it').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect((await ring.boundingBox()).y).toBeLessThan(onTop.y);
});

test('a refused move says why', async ({ page }) => {
  await press(page, '2', 'Enter', '1');
  await expect(page.getByText('Only a black 8 goes on the 9 of hearts')).toBeVisible();
});

test('undo and redo have keys', async ({ game, page }) => {
  await press(page, 'd', 'd', 'd', 'z', 'Control+z', 'z', 'y', 'Control+Shift+z');
  await game.expectMoves('draw', 'draw');
});

test('a numbered deal can be started, and typing it plays nothing', async ({ game, page }) => {
  await press(page, 'd', 'n');
  await page.getByRole('dialog').waitFor();
  await press(page, 'Shift+Tab', '2', '5', '8');
  await game.expectMoves('draw');
  await press(page, 'Enter');
  await expect(game.figure('deal')).toHaveText('Deal 258');
  game.record = { deal: 258, moves: [] };
  await press(page, 'd');
  await game.expectMoves('draw');
});
