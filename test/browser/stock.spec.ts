import { finger, pause } from './devices.ts';
import { expect, onEachScreen, PHONE, test, USUAL } from './fixtures.ts';

test.use(PHONE);

const draws = (count) => Array(count).fill('draw');
const ONCE_ROUND = { deal: 279, moves: [...draws(12), 'redeal'] };
const inStrip = (page, id) => page.locator(`[data-strip-card="${id}"]`);

test('the strip holds no unseen card, and makes the game an aided one', async ({ game, page }) => {
  await game.open({ deal: 279 });
  await game.choose('Show the stock in order');
  await expect(page.locator('.strip .unseen')).toHaveCount(34);
  await page.keyboard.press('d');
  await expect(page.locator('[data-strip-card]')).toHaveText(['9', '5', '7']);
  const unseen = await page
    .locator('.strip .unseen')
    .evaluateAll((all) => all.map((each) => each.outerHTML));
  expect(new Set(unseen).size).toBe(2);
  await expect.poll(() => game.storedGames()).toMatchObject([{ hints: 1 }]);
});

test(
  'a card of the strip is turned to as one step, by touch or by key',
  USUAL,
  async ({ game, page }) => {
    await game.open(ONCE_ROUND, { settings: { strip: true } });
    await expect(inStrip(page, 'KH')).toHaveAttribute('data-reach', 'playable');
    await inStrip(page, 'KH').tap();
    await game.expectMoves(...draws(4));
    await expect(page.locator('.strip > p')).toContainText(
      'If you take the K♥, the blue cards come up',
    );
    await page.keyboard.press('z');
    game.record.moves.length -= 4;
    await game.expectMoves();

    for (const key of ['s', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await game.expectMoves('draw');
    await expect(game.pile('waste')).toBeFocused();
  },
);

test('no card of the strip moves as one is chosen, and each takes a finger', async ({
  game,
  page,
}) => {
  await game.open(ONCE_ROUND, { settings: { strip: true, tap: 'choose' } });
  await onEachScreen(
    page,
    [
      [390, 844],
      [320, 568],
    ],
    async () => {
      const card = inStrip(page, 'KH');
      await card.scrollIntoViewIfNeeded();
      const before = await card.boundingBox();
      expect(Math.min(before.width, before.height)).toBeGreaterThanOrEqual(44);
      await pause(page);
      await card.tap();
      await expect(card).toHaveAttribute('aria-current', 'true');
      expect(await card.boundingBox()).toEqual(before);
      await pause(page);
      await card.tap();
      await expect(game.card('KH')).toHaveClass(/chosen/);
      await page.keyboard.press('z');
    },
  );
});

test('the casino has no strip', async ({ game, page }) => {
  await game.open(ONCE_ROUND, { settings: { strip: true }, saved: { mode: 'casino' } });
  await game.tool('Menu').tap();
  await page.getByRole('dialog').waitFor();
  await expect(page.locator('.strip')).toHaveCount(0);
});

test('a held stock turns until a card can be played', async ({ game, page }) => {
  await game.open({ deal: 279 });
  const touch = await finger(game);
  await touch.down(await game.centreOf('stock'));
  await game.expectMoves('draw', 'draw');
  await page.waitForTimeout(800);
  await touch.up();
  await game.expectMoves();
});

test('held by finger or key, a stock with limited passes turns once', async ({ game, page }) => {
  await game.open({ deal: 12051, rules: 'rainbow' });
  const touch = await finger(game);
  await touch.down(await game.centreOf('stock'));
  await game.expectMoves('draw');
  await page.waitForTimeout(1000);
  await touch.up();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('d');
  await game.expectMoves('draw');
});

test('on such a stock steady taps all count, and each double tap is one', async ({
  game,
  page,
}) => {
  await game.open({ game: 'storehouse', deal: 3 });
  const touch = await finger(game);
  const stock = await game.centreOf('stock');
  await touch.taps(stock, ...Array.from({ length: 10 }, (_, at) => 400 * at));
  await game.expectMoves(...draws(10));
  await pause(page);
  await touch.taps(stock, 0, 150, 600, 750);
  await game.expectMoves(...draws(2));
});

test('making up for the second tap buries no playable card', async ({ game }) => {
  await game.open({ game: 'storehouse', deal: 1 });
  await (await finger(game)).taps(await game.centreOf('stock'), 0, 400, 800);
  await game.expectMoves(...draws(2));
});

test('the stock starts at the upper left, and a setting puts it under the thumb', async ({
  game,
  page,
}) => {
  await game.open({ deal: 279 });
  const widthOf = async (pile) => (await game.pile(pile).boundingBox()).width;
  expect(await widthOf('stock')).toBe(await widthOf('t1'));
  const usual = await game.centreOf('stock');
  expect([usual.x < 60, usual.y < 140]).toEqual([true, true]);

  await game.menu('Settings');
  await page.getByRole('tab', { name: 'Comfort' }).press('Enter');
  await page.getByText('Stock under the thumb').tap();
  await game.button('Done').press('Enter');
  await expect.poll(async () => (await game.centreOf('stock')).y).toBeGreaterThan(480);
  await game.tool('Hint').press('Enter');
  await game.button('Do it').waitFor();
  await page.touchscreen.tap(...Object.values(await game.centreOf('stock')));
  await game.expectMoves('draw');
});

test('the wager shows by a setting, and a tap explains it', async ({ game }) => {
  await game.open({ deal: 279 });
  await expect(game.figure('wager')).toHaveCount(0);
  await game.choose('Show the wager');
  await pause(game.page);
  await game.button('Wager').tap();
  await expect(game.notice).toContainText('each card on a foundation pays $5. You have 1 card up');
});
