// Playwright drives only its own builds of Firefox, so this test uses Puppeteer.
import { findFirefox } from '../../scripts/find-browser.js';
import { drag, mouse } from './devices.ts';
import { expect } from './fixtures.ts';
import { GamePage } from './game-page.ts';
import { kept, test } from './hosted.ts';

const executablePath = findFirefox();

test('in Firefox: a drag, a hint, a reload, and all again offline', async ({ host }) => {
  test.skip(!executablePath, 'No Firefox was found');
  test.slow();
  const { launch } = await import('puppeteer-core');
  const defaultViewport = { width: 1000, height: 700 };
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const game = new GamePage(page, host.address);
    game.record = { deal: 1, moves: [] };

    const load = async () => {
      await page.goto(`${host.address}?deal=1`);
      await page.waitForSelector('[data-card]');
      await game.expectMoves();
    };
    const dragTo = async (card, pile, move) => {
      await drag(mouse(game), await game.pointOn(card), await game.centreOf(pile));
      await game.expectMoves(move);
    };
    const expectHint = async () => {
      await page.locator('::-p-aria(Hint[role="button"])').click();
      await page.waitForSelector('[data-hint="to"]');
    };

    await load();
    await dragTo('JH', 'fH', 'JH-f');
    await expectHint();
    await kept(page);
    await load();

    host.cutLine();
    await load();
    await dragTo('2C', 't2', '2C-t2');
    await expectHint();
    await page.keyboard.press('?');
    await page.waitForSelector('dialog[open]');
    await load();
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
