import { GUIDED_GAME } from '../../src/games/canfield/table/guide.ts';
import { expectAccessible } from './axe.ts';
import { pause } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { watchIdle } from './game-page.ts';

const guideOf = (page) => page.getByRole('region', { name: 'Guided game' });
const OPENING = ['5D-f', '2C-t3', '7D-t2', '5H-f', 'draw', 'AD-t3', 'KS-t3', '8S-t4', '8H-t2'];
const PASS = [...Array(6).fill('draw'), '6D-f', ...Array(5).fill('draw'), 'redeal'];

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the offer covers no card, and playing on ends it for good', async ({ game, page }) => {
    await game.visit('?deal=4');
    await expect(game.notice).toHaveCount(0);

    await game.visit();
    await expect(game.button('Teach me')).toBeVisible();
    const column = await game.pile('t1').boundingBox();
    expect((await game.notice.boundingBox()).y).toBeGreaterThan(column.y + column.height);
    await page.locator('[data-pile="stock"] .card').last().tap();
    await expect(game.figure('moves')).toHaveText('1');
    await expect(game.notice).toHaveCount(0);
    expect(await game.pile('t1').boundingBox()).toEqual(column);

    await expect.poll(() => game.stored('settings')).toContain('off');
    await game.tool('Restart').click();
    await page.reload();
    await expect(game.figure('moves')).toHaveText('0');
    await expect(game.button('Teach me')).toHaveCount(0);
  });

  test('tapping what is marked leads through the guide to Hint', async ({ game, page }) => {
    await game.visit();
    await game.button('Teach me').tap();
    game.record = { ...GUIDED_GAME, moves: [] };
    await expect(guideOf(page)).toContainText('Step 1 of 8');
    await expectAccessible(game);
    for (const move of [...OPENING, ...PASS]) {
      const [card, to] = move.split('-');
      await expect(to ? game.card(card) : game.pile('stock')).toHaveAttribute('data-hint');
      const { x, y } = await (to ? game.pointOn(card) : game.centreOf('stock'));
      // Two quick taps in one place would be a double tap, which plays one card.
      await pause(page);
      await page.touchscreen.tap(x, y);
      await game.expectMoves(move);
    }
    await expect(guideOf(page)).toContainText('Over to you');
    for (const name of ['Hint', 'Undo']) {
      await expect(game.tool(name)).toHaveCSS('outline-style', 'solid');
    }
    await game.tool('Hint').tap();
    await expect(game.notice).toContainText('Leads to a win');
    await expect(guideOf(page)).toHaveCount(0);
  });
});

test('the keys that the guide names make its moves', USUAL, async ({ game, page }) => {
  await game.visit();
  await game.button('Teach me').press('Enter');
  game.record = { ...GUIDED_GAME, moves: [] };
  for (const [index, move] of OPENING.entries()) {
    await expect(page.locator('[data-hint="to"]')).toBeAttached();
    await expect(game.figure('moves')).toHaveText(String(index));
    const words = await guideOf(page).locator('.guide-words').textContent();
    for (const key of words.split('Keys: ')[1].split(', ')) await page.keyboard.press(key);
    await game.expectMoves(move);
  }
  await expect(guideOf(page)).toContainText('Step 8 of 8');
});

test('the guide copes with other moves and a reload, and keeps the game it interrupts', async ({
  game,
  page,
}) => {
  const guide = guideOf(page);
  await game.open({ deal: 4, moves: ['draw', 'draw'] });
  await game.menu('Guided game');
  await game.button('Do it for me').click();
  await expect(guide).toContainText('Step 2 of 8');
  await page.keyboard.press('d');
  await game.button('Step back').click();
  await expect(guide).toContainText('Step 2 of 8');
  await game.tool('Undo').click();
  await expect(guide).toContainText('Step 1 of 8');

  await game.button('Leave the guide').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await game.button('Go back').click();
  await game.expectMoves();
  expect((await game.storedResults()).filter(({ outcome }) => outcome !== 'open')).toEqual([]);

  await game.menu('How to play');
  await game.button('Guided game').click();
  await game.button('Do it for me').click();
  await expect(guide).toContainText('Step 2 of 8');
  await page.reload();
  await expect(guide).toContainText('Step 2 of 8');

  const otherTab = await page.context().newPage();
  const idle = watchIdle(otherTab);
  await otherTab.goto(`${game.site}?deal=9`);
  await otherTab.locator('[data-card]').first().waitFor();
  await idle();
  await page.bringToFront();
  await game.button('Do it for me').click();
  await expect(guide).toContainText('Step 3 of 8');
});

test('the help shows the rules, base rank and keys in use', async ({ game, page }) => {
  const help = page.getByRole('dialog', { name: 'How to play' });
  await game.open({ deal: 1, rules: 'traditional' });
  await page.keyboard.press('?');
  await expect(help).toContainText('Nothing may be built on a Jack');
  await expect(help.getByRole('img').first()).toHaveAccessibleName(
    /^First: Jack of hearts\. Then: Queen of hearts, King of hearts, Ace of hearts\./,
  );
  await expectAccessible(game);
  await help.getByRole('tab', { name: 'Controls' }).click();
  await expect(help).toContainText('1–4The columns');
  await help.getByRole('tab', { name: 'About' }).click();
  await expect(help).toContainText('Demon');
});
