import { TALL_COLUMN } from '../unit/helpers.ts';
import { drag, mouse } from './devices.ts';
import { expect, onEachScreen, test, USUAL } from './fixtures.ts';

const SCREENS = [
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1280, 800],
  [3840, 2160],
];

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

test('every card, control and dialog is on the screen', async ({ game, page }) => {
  await game.open(TALL_COLUMN);
  await onEachScreen(page, SCREENS, async ({ width, height }) => {
    const expectOnScreen = async (selector) => {
      for (const box of await boxesOf(page.locator(selector))) {
        expect(
          Math.min(box.left, box.top, width - box.right, height - box.bottom),
        ).toBeGreaterThanOrEqual(0);
      }
    };
    await expectOnScreen('.card, .pile, button, dd');

    for (const name of ['New game', 'Settings', 'Help']) {
      await (name === 'New game' ? game.tool(name).click() : game.jumpTo(name));
      await page.getByRole('dialog', { name }).waitFor();
      await expectOnScreen('dialog, dialog footer button');
      const body = page.locator('.dialog-body');
      expect(await body.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      await page.keyboard.press('Escape');
    }
    await game.expectMoves();
  });
});

test('the piles are drawn in two rows, in the order that they are read', async ({ game, page }) => {
  await game.open({ deal: 1 });
  const [stock, waste, foundation, , , , reserve, column] = await boxesOf(page.locator('.pile'));
  expect([waste.top, foundation.top, column.top]).toEqual([stock.top, stock.top, reserve.top]);
  expect(Math.min(waste.left - stock.right, foundation.left - waste.right)).toBeGreaterThan(0);
  expect(Math.min(reserve.top - stock.bottom, column.left - reserve.right)).toBeGreaterThan(0);
});

test('each card in a column of 24 can be read and moved', async ({ game, page }) => {
  await game.open(TALL_COLUMN);
  const pointer = mouse(game);
  await onEachScreen(page, SCREENS, async ({ height }) => {
    await pointer.tap(await game.pointOn('9C'));
    await game.expectMoves();
    const cards = await boxesOf(page.locator('[data-in="t4"]'));
    const suits = await boxesOf(page.locator('[data-in="t4"] .suit-beside'));
    expect(cards).toHaveLength(24);
    for (const [index, suit] of suits.entries()) {
      const next = cards[index + 1];
      expect(suit.height).toBeGreaterThan(17);
      expect(cards[index].bottom).toBeLessThanOrEqual(height);
      if (next?.left === cards[index].left) expect(suit.bottom).toBeLessThanOrEqual(next.top);
    }
    await drag(pointer, await game.pointOn('9C'), await game.centreOf('t2'));
    await game.expectMoves('9C-t2');
    await page.keyboard.press('z');
    game.record.moves.pop();
  });
});

test(
  'a fresh table shows the counts and the base rank, and hides what is face down',
  USUAL,
  async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await game.open({ deal: 1 });
    await game.settled();
    await expect(game.pile('stock')).toHaveText('Stock 34');
    await expect(game.pile('reserve')).toContainText('Reserve 13');
    await expect(game.pile('fS')).toHaveText('J');
    await expect(game.pile('fS')).toHaveAccessibleName(
      'Foundation of spades: empty, starts with a Jack',
    );
    const backs = await page
      .locator('.card:not([data-card])')
      .evaluateAll((all) =>
        all.map((card) => `${card.getAttributeNames().sort()} ${card.innerHTML}`),
      );
    expect(backs).toHaveLength(46);
    expect(new Set(backs).size).toBe(1);
  },
);

for (const [reducedMotion, animates] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with ${reducedMotion} as the motion setting, cards fly: ${animates}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open({ deal: 1, moves: ['draw'] });
    for (const key of ['z', 'd']) {
      await game.settled();
      const flights = await page.evaluate((pressed) => {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: pressed, bubbles: true }));
        return document.getAnimations().length;
      }, key);
      expect(flights > 0).toBe(animates);
    }
  });
}
