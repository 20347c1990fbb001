import { WINS } from '../unit/wins.ts';
import { drag, finger, mouse } from './devices.ts';
import { expect, LIFELIKE, PHONE, test, USUAL } from './fixtures.ts';

test.use({ reducedMotion: 'no-preference' });

/** Deal 1 opens with 2♣ on the reserve, 9♥ J♥ K♥ A♥ in the columns and J♦ up. */
const DEAL_1 = { deal: 1 };

const offset = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });
const targets = (page) =>
  page.locator('[data-target]').evaluateAll((piles) => piles.map((pile) => pile.dataset.pile));

const beforeMove = (record, index) => ({ ...record, moves: record.moves.slice(0, index) });

test.describe('with a mouse', () => {
  test(
    'a click sends a card up, and a click on a card with no place says so',
    USUAL,
    async ({ game, page }) => {
      await game.open(DEAL_1);
      await game.pressCard('9H');
      await expect(page.getByText('No place for the 9 of hearts yet')).toBeVisible();
      await game.pressCard('JH');
      await game.expectMoves('JH-f');
      await expect(page.getByText('No place for')).toHaveCount(0);
    },
  );

  test('a refused drop glides back, says why, and leaves nothing to undo', async ({
    game,
    page,
  }) => {
    await game.open({ ...DEAL_1, moves: ['JH-f'] });
    const home = await game.card('9H').boundingBox();
    await drag(mouse(game), await game.pointOn('9H'), await game.centreOf('t2'));
    await expect(page.getByText('Only the reserve can fill a gap for now')).toBeVisible();
    await expect.poll(() => game.card('9H').boundingBox()).toEqual(home);
    await game.tool('Undo').click();
    await expect(game.tool('Undo')).toBeDisabled();
  });

  test('a drag marks the legal targets, and a near miss counts', USUAL, async ({ game, page }) => {
    await game.open({ ...DEAL_1, moves: ['JH-f'] });
    const pointer = mouse(game);
    await pointer.down(await game.pointOn('2C'));
    // The pointer is over the first column, and the card only partly over the gap beside it.
    await pointer.move(offset(await game.centreOf('t1'), 55, 0));
    await expect(game.pile('t2')).toHaveAttribute('data-target', 'aimed');
    expect(await targets(page)).toEqual(['t2']);
    await pointer.up();
    await game.expectMoves('2C-t2');
    expect(await targets(page)).toEqual([]);
  });

  test('any foundation takes a card to its own', async ({ game }) => {
    await game.open(DEAL_1);
    await drag(mouse(game), await game.pointOn('JH'), await game.centreOf('fS'));
    await game.expectMoves('JH-f');
  });

  test('a card dragged away and back again stays where it was', async ({ game }) => {
    await game.open(DEAL_1);
    const [pointer, start] = [mouse(game), await game.pointOn('JH')];
    await pointer.down(start);
    await pointer.move(offset(start, 100, -150));
    await pointer.move(start);
    await pointer.up();
    await game.expectMoves();
  });

  test('a double click plays one card, not the one beneath it too', async ({ game, page }) => {
    await game.open(beforeMove(WINS[0], 45));
    const { x, y } = await game.pointOn('QH');
    await page.mouse.dblclick(x, y + 10);
    await game.expectMoves('QH-f');
    await page.waitForTimeout(500);
    await game.pressCard('8C');
    await game.expectMoves('8C-f');
  });

  test('fast clicks are all applied, in order, from the first moment of the deal', async ({
    game,
    page,
  }) => {
    await game.open(DEAL_1);
    const { x, y } = await game.centreOf('stock');
    await page.mouse.click(x, y, { clickCount: 14 });
    await game.expectMoves(...Array(12).fill('draw'), 'redeal', 'draw');
    await game.settled();
    expect(await page.locator('.card:not([data-card]) svg').count()).toBe(0);
  });

  test('undo in mid-drag takes the card out of the hand', async ({ game, page }) => {
    await game.open({ ...DEAL_1, moves: ['JH-f'] });
    const pointer = mouse(game);
    await pointer.down(await game.pointOn('2C'));
    await pointer.move(await game.centreOf('t2'));
    await page.keyboard.press('Control+z');
    await pointer.up();
    game.record.moves = [];
    await game.expectMoves();
    await expect(page.locator('.held')).toHaveCount(0);
  });
});

test.describe('with a finger', () => {
  test.use({ ...PHONE, ...LIFELIKE });

  test('an unsteady tap is still a tap', async ({ game }) => {
    await game.open(DEAL_1);
    const [touch, start] = [await finger(game), await game.pointOn('JH')];
    await drag(touch, start, offset(start, 9, 14));
    await game.expectMoves('JH-f');
  });

  test('a double tap plays one card, not the one beneath it too', USUAL, async ({ game }) => {
    await game.open(beforeMove(WINS[0], 45));
    const [touch, point] = [await finger(game), await game.pointOn('QH')];
    await touch.doubleTap(point);
    await game.expectMoves('QH-f');
  });

  test('a slow tap is still a tap', async ({ game, page }) => {
    await game.open(DEAL_1);
    const touch = await finger(game);
    await touch.down(await game.pointOn('JH'));
    await page.waitForTimeout(900);
    await touch.up();
    await game.expectMoves('JH-f');
  });

  test(
    'a long press offers every target of a card that a tap would send up',
    USUAL,
    async ({ game, page }) => {
      await game.open(beforeMove(WINS[0], 13));
      const touch = await finger(game);
      await touch.down(await game.pointOn('9S'));
      await expect.poll(() => targets(page)).toEqual(['fS', 't2']);
      await touch.up();
      await touch.tap(await game.centreOf('t2'));
      await game.expectMoves('9S-t2');
    },
  );

  test('a cancelled touch returns the card, and nothing scrolls', async ({ game, page }) => {
    await game.open({ ...DEAL_1, moves: ['draw'] });
    const home = await game.card('JH').boundingBox();
    const touch = await finger(game);
    await touch.down(await game.pointOn('JH'));
    await touch.move(await game.centreOf('fH'));
    await expect(page.locator('.held')).toHaveCount(1);
    await touch.cancel();
    await expect.poll(() => game.card('JH').boundingBox()).toEqual(home);
    await drag(touch, { x: 180, y: 520 }, { x: 180, y: 300 });
    expect(await game.card('JH').boundingBox()).toEqual(home);
    await game.expectMoves();
  });

  test('the waste shows three ranks and suits, and a whole card under a dragged one', async ({
    game,
    page,
  }) => {
    // Too short for the waste to lie upright.
    await page.setViewportSize({ width: 360, height: 540 });
    await game.open({ ...DEAL_1, moves: ['draw'] });
    for (const [covered, cover] of [
      ['8H', '3C'],
      ['3C', '5D'],
    ]) {
      const { x: edge } = await game.card(cover).boundingBox();
      for (const part of ['.rank', '.suit-beneath']) {
        await expect(game.card(covered).locator(part)).toBeVisible();
        const { x, width } = await game.card(covered).locator(part).boundingBox();
        expect(x + width).toBeLessThanOrEqual(edge);
      }
    }
    const touch = await finger(game);
    await touch.down(await game.pointOn('5D'));
    await touch.move({ x: 180, y: 400 });
    await expect(game.card('3C').locator('.body')).toBeVisible();
  });
});
