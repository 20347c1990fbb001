// The cards get the room: nothing that the game says takes much of it, and a finger fits every control.

import { MANIFEST } from '../../src/games/manifest.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { expectAccessible } from './axe.ts';
import { finger, pause } from './devices.ts';
import { expect, onEachScreen, PHONE, test, USUAL } from './fixtures.ts';
import { watchIdle } from './game-page.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1024, 768],
];
const DEALS = { klondike: 10007, yukon: 10007, 'forty-thieves': 10095, crescent: 10003 };

/** Runs in the page. Each pile's card width, and the cards and counts that something lies over. */
function survey() {
  const boxOf = (element) => element.getBoundingClientRect();
  const covers = [...document.querySelectorAll('.notice, .indicator')].map(boxOf);
  const isUnder = (box) =>
    covers.some(
      ({ top, left, right, height }) =>
        height > 0 && box.bottom > top + 1 && box.left < right && box.right > left,
    );
  return {
    widths: [...document.querySelectorAll('.pile')]
      .sort((a, b) => a.dataset.pile.localeCompare(b.dataset.pile))
      .map((pile) => pile.offsetWidth),
    covered: [...document.querySelectorAll('.card, .pile-caption b')]
      .filter((card) => isUnder(boxOf(card)))
      .map((card) => card.dataset.card ?? card.textContent),
  };
}

test.use(PHONE);

for (const largePrint of [false, true]) {
  for (const { id, name } of MANIFEST) {
    test(`in ${name} and ${largePrint ? 'large' : 'normal'} print, nothing said shrinks the cards by over a tenth or covers one`, async ({
      game,
      page,
    }) => {
      const deal = DEALS[id] ?? 10040;
      const idle = watchIdle(page);
      const settings = { largePrint, strip: id === 'klondike' };
      const atRest = new Map();
      const expectRoom = (what) =>
        onEachScreen(page, SCREENS, ({ width }) =>
          expect(async () => {
            const { widths, covered } = await page.evaluate(survey);
            expect(covered, what).toEqual([]);
            const shares = widths.map((each, at) => each / atRest.get(width)[at]);
            expect(Math.min(...shares), what).toBeGreaterThanOrEqual(0.9);
          }).toPass({ timeout: 5000 }),
        );
      // German has the longest words.
      game.site += 'de/';
      await game.open({ game: id, deal }, { settings });
      await idle();
      await onEachScreen(page, SCREENS, async ({ width }) => {
        atRest.set(width, (await page.evaluate(survey)).widths);
      });

      const aids = { indicator: true, [`guide:${id}`]: deal };
      await game.open({ game: id, deal }, { settings: { ...settings, ...aids } });
      await page.locator('.guide').waitFor();
      await expectRoom('the guide');
      await page.keyboard.press('h');
      await page.locator('.notice-region .button').first().waitFor();
      await expectRoom('a hint');
      await page.locator('.notice [data-main]').press('Enter');
      await page.locator('.tool:last-child').press('Enter');
      await page.locator('dialog[open] [data-screen="review"]').press('Enter');
      await page.locator('.timeline[data-stage="done"]').waitFor();
      await expectRoom('a review');
    });
  }
}

test(
  'a folded hint opens on a tap, and folds again at a touch of the table',
  USUAL,
  async ({ game, page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await game.open({ game: 'crescent', deal: DEALS.crescent }, { settings: { largePrint: true } });
    await game.tool('Hint').tap();
    await game.button('Do it').waitFor();
    const heightOf = async () => (await game.notice.boundingBox()).height;
    await expect.poll(heightOf).toBeLessThan(70);
    await expectAccessible(game);
    const { widths } = await page.evaluate(survey);
    await game.button('Read all of it').tap();
    await expect.poll(heightOf).toBeGreaterThan(90);
    await expect(page.getByText('Leads to a win')).toBeInViewport({ ratio: 1 });
    expect((await page.evaluate(survey)).widths).toEqual(widths);
    await page.touchscreen.tap(8, 80);
    await expect.poll(heightOf).toBeLessThan(70);
  },
);

test('on a tall phone the columns spread, and a row has one caption', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const stripIn = (pile) =>
    page.locator(`[data-in="${pile}"]`).evaluateAll((cards) => {
      const [under, top] = cards.slice(-2).map((card) => card.getBoundingClientRect().top);
      return top - under;
    });
  const captions = () => page.locator('.pile-caption:not(:empty)').allTextContents();
  await game.open({ game: 'freecell', deal: 1 });
  expect(await stripIn('t1')).toBeGreaterThanOrEqual(34);
  expect(await captions()).toEqual(['Cells']);
  await game.open({ game: 'crescent', deal: 1 });
  expect(await captions()).toEqual(['Rising', 'Falling']);

  await game.open({ game: 'klondike', deal: DEALS.klondike });
  const built = page.locator('.pile:not([data-group], [data-pile="waste"]) [data-in] + [data-in]');
  for (let moves = 0; (await built.count()) === 0; moves++) {
    await page.keyboard.press('h');
    await game.button('Do it').press('Enter');
    await expect(game.figure('moves')).not.toHaveText(`${moves}`);
  }
  expect(await stripIn(await built.first().getAttribute('data-in'))).toBeGreaterThanOrEqual(34);
});

test('the controls on the table, in the menu and in the editor take a finger', async ({
  game,
  page,
}) => {
  const small = (within) =>
    page.locator(`${within} button:visible:not(.table-aids *)`).evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { width, height } = button.getBoundingClientRect();
        return Math.min(width, height) < 43.5 ? `${button.textContent} ${width}×${height}` : [];
      }),
    );
  await game.open({ deal: 1, moves: ['draw'] }, { settings: { showWager: true } });
  await game.tool('Hint').tap();
  await game.button('Do it').waitFor();
  await onEachScreen(page, SCREENS, async () => expect(await small('.app')).toEqual([]));
  await game.tool('Menu').press('Enter');
  await page.getByRole('dialog').waitFor();
  await onEachScreen(page, SCREENS, async () => expect(await small('dialog')).toEqual([]));
  await page.keyboard.press('Escape');
  await game.jumpTo('Edit this position');
  await page.locator('.picking').waitFor();
  await onEachScreen(page, SCREENS, async () => expect(await small('.picking')).toEqual([]));

  await page.setViewportSize({ width: 320, height: 568 });
  await page.locator('.suit-keys').getByRole('button', { name: 'clubs' }).tap();
  await expect(page.locator('[data-pick="KC"]')).toBeInViewport({ ratio: 0.95 });
});

test('Undo answers straight after a flick', async ({ game, page }) => {
  await game.open({ deal: 1 });
  const touch = await finger(game);
  const [from, to] = [await game.pointOn('JH'), await game.centreOf('fH')];
  const undo = await game.tool('Undo').boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 7; step++) {
    const share = Math.min(1, step / 6);
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    await devtools.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : step === 7 ? 'touchEnd' : 'touchMove',
      touchPoints: step === 7 ? [] : [point],
      timestamp: start + step * 0.008,
    });
  }
  await touch.tap({ x: undo.x + undo.width / 2, y: undo.y + undo.height / 2 });
  await pause(page);
  await expect(game.tool('Redo')).toBeEnabled();
  await game.expectMoves();
});

for (const { id: language, name } of LANGUAGES) {
  test(`in ${name}, each title keeps to two lines and to its rail`, async ({ game, page }) => {
    game.site += language === 'en' ? '' : `${language}/`;
    for (const { id } of MANIFEST) {
      await game.open({ game: id, deal: DEALS[id] ?? 10040 }, { settings: { largePrint: true } });
      await onEachScreen(
        page,
        [
          [320, 568],
          [740, 330],
        ],
        async ({ width }) => {
          const spills = await page.locator('.masthead').evaluate((masthead, isUpright) => {
            const range = document.createRange();
            range.selectNodeContents(masthead.querySelector('h1 button'));
            const [title, bar] = [range, masthead].map((each) => each.getBoundingClientRect());
            return isUpright ? bar.height > 62 : title.left < bar.left || title.right > bar.right;
          }, width === 320);
          expect(spills, id).toBe(false);
        },
      );
    }
  });
}
