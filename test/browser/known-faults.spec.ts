// Faults that other solitaire programs have had, and that no other test here would catch.

import { positionsOf } from '../unit/helpers.ts';
import { WINS } from '../unit/wins.ts';
import { expect, PHONE, test } from './fixtures.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a last packet of one or two cards shows, on top of the waste', async ({ game, page }) => {
    for (const size of [1, 2]) {
      const [win] = WINS;
      const played = positionsOf(win).findIndex(({ piles }) => piles.stock.cards.length === size);
      await game.open({ ...win, moves: win.moves.slice(0, played) });
      const packet = game.position().piles.stock.cards.map(({ id }) => id);
      await page.keyboard.press('d');
      await game.expectMoves('draw');
      for (const card of packet) {
        const point = await game.pointOn(card);
        const onTop = await page.evaluate(
          ({ x, y }) => document.elementFromPoint(x, y).dataset.card,
          point,
        );
        expect(onTop).toBe(card);
      }
    }
  });
});

test('in four colours every suit differs, and the red ones stay warm and the black ones cool', async ({
  game,
}) => {
  await game.open(
    { deal: 1, moves: ['draw', 'draw', 'draw'] },
    { settings: { fourColours: true } },
  );
  const inks = await Promise.all(
    ['9H', 'JD', '2C', '6S'].map(async (id) => {
      const fill = await game
        .card(id)
        .locator('svg')
        .first()
        .evaluate((svg) => getComputedStyle(svg).fill);
      return fill
        .match(/^rgb\((\d+), (\d+), (\d+)\)$/)
        .slice(1)
        .map(Number);
    }),
  );
  expect(inks.map(([red, green, blue]) => red > Math.max(green, blue))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  for (const [index, ink] of inks.entries()) {
    for (const other of inks.slice(0, index)) {
      expect(Math.hypot(...ink.map((part, at) => part - other[at]))).toBeGreaterThan(50);
    }
  }
});
