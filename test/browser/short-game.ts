import { drag } from './devices.ts';
import { GamePage } from './game-page.ts';
import { kept, test } from './hosted.ts';

/** Skips the test of a browser that is missing, but in CI fails it. */
export function need(browser, complaint) {
  if (!browser && process.env.CI) throw new Error(complaint);
  test.skip(!browser, complaint);
}

/** What every engine must manage: a deal, a drag, a hint, a reload, and all again offline. */
export async function playShortGame(host, { page, pointer, press, beforeLeaving }) {
  const game = new GamePage(page, host.address);
  game.record = { deal: 1, moves: [] };

  const load = async () => {
    await beforeLeaving?.();
    await page.goto(`${host.address}?deal=1`);
    await page.waitForSelector('[data-card]');
    await game.expectMoves();
  };
  const dragTo = async (card, pile, move) => {
    await drag(pointer, await game.pointOn(card), await game.centreOf(pile));
    await game.expectMoves(move);
  };
  const expectHint = async () => {
    await pointer.tap(
      await page.evaluate(() => {
        const tools = [...document.querySelectorAll('nav button')];
        const box = tools.find((tool) => tool.textContent === 'Hint').getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }),
    );
    await page.waitForSelector('[data-hint="to"]');
  };

  await load();
  await dragTo('JH', 'fH', 'JH-f');
  await expectHint();
  await kept(page);
  // The page that is left is frozen for the Back button, and must not hold up the store.
  await beforeLeaving?.();
  await page.goto(`${host.address}freecell/`);
  await page.waitForSelector('[data-card]');
  await load();

  host.cutLine();
  await load();
  await dragTo('2C', 't2', '2C-t2');
  await expectHint();
  await press('?');
  await page.waitForSelector('dialog[open] .picture');
  await load();
}
