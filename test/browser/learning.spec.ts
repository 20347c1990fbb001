import { MANIFEST } from '../../src/games/manifest.ts';
import { expectAccessible } from './axe.ts';
import { pause } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { watchIdle } from './game-page.ts';

const guideOf = (page) => page.getByRole('region', { name: 'Guided game' });
/** An Easy deal, which the guide takes as it lies. */
const EASY = { deal: 267837 };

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

  for (const { id, name } of MANIFEST) {
    test(`tapping what is marked leads through the guide to ${name}`, async ({ game, page }) => {
      await game.visit(`?game=${id}`);
      await expect(game.notice).toContainText(`New to ${name}?`);
      await game.button('Teach me').tap();
      await expect(guideOf(page)).toContainText('Step 1 of');
      await expect(page.locator('[data-group="foundation"]').first()).toHaveAttribute('data-hint');
      await expectAccessible(game);
      const [card, pile] = ['from', 'to'].map((mark) =>
        page.locator(`[data-hint="${mark}"]`).first(),
      );
      for (let taps = 0; await game.readGuide(); taps++) {
        expect(taps).toBeLessThan(14);
        // Two quick taps in one place would be a double tap, which plays one card.
        await pause(page);
        const moves = await game.figure('moves').textContent();
        const { x, y, width } = await ((await card.count()) ? card : pile).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + 6);
        await expect(game.figure('moves')).not.toHaveText(moves);
      }
      for (const tool of ['Hint', 'Undo'])
        await expect(game.tool(tool)).toHaveCSS('outline-style', 'solid');
      await game.tool('Hint').tap();
      await expect(game.notice).toContainText('Leads to a win');
      await expect(guideOf(page)).toHaveCount(0);
    });
  }
});

test('the keys that the guide names make its moves', USUAL, async ({ game, page }) => {
  await game.open(EASY);
  await game.menu('Guided game');
  for (let played = 1; await game.readGuide(); played++) {
    const spoken = page.locator('[data-instruction] [data-words*="Keys"]');
    const words = await spoken.getAttribute('data-words');
    for (const key of words.split('Keys: ')[1].split(', ')) await page.keyboard.press(key);
    await expect(game.figure('moves')).toHaveText(String(played));
  }
  await expect(guideOf(page)).toContainText('Over to you');
});

test('the guide leads back from a move that loses', async ({ game, page }) => {
  await game.open({ deal: 99 }, { settings: { 'guide:canfield': 99 } });
  await game.readGuide();
  await game.pressCard('6H');
  await expect(guideOf(page)).toContainText('no win is in sight');
  await game.button('Step back').click();
  await game.button('Do it for me').waitFor();
  await game.expectMoves();
});

test('the guide copes with an undo and a reload, and keeps the game it interrupts', async ({
  game,
  page,
}) => {
  const guide = guideOf(page);
  const expectPlayed = async (moves) => {
    await expect(game.figure('moves')).toHaveText(`${moves}`);
    await expect(guide).not.toContainText('Step 1 of');
  };
  await game.open({ deal: 4, moves: ['draw', 'draw'] });
  await game.menu('Guided game');
  await game.readGuide();
  await game.button('Do it for me').click();
  await expectPlayed(1);
  await game.tool('Undo').click();
  await expectPlayed(0);

  await game.button('Leave the guide').click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await game.button('Go back').click();
  await game.expectMoves();
  expect((await game.storedResults()).filter(({ outcome }) => outcome !== 'open')).toEqual([]);

  await game.menu('Guided game');
  await game.readGuide();
  await game.button('Do it for me').click();
  await expectPlayed(1);
  await page.reload();
  await expectPlayed(1);

  const otherTab = await page.context().newPage();
  const idle = watchIdle(otherTab);
  await otherTab.goto(`${game.site}?deal=9`);
  await otherTab.locator('[data-card]').first().waitFor();
  await idle();
  await page.bringToFront();
  await game.readGuide();
  await game.button('Do it for me').click();
  await expectPlayed(2);
});

test('the help shows the rules, base rank and keys in use', async ({ game, page }) => {
  const help = page.getByRole('dialog', { name: 'Help' });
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
