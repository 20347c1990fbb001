import { MANIFEST } from '../../src/games/manifest.ts';
import { finger, pause } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { NEARLY_WON } from './records-page.ts';

const GAPS_MS = [150, 450];
const BEGUN = { deal: 1, moves: ['JH-f', 'draw'] };
const CASINO = { saved: { mode: 'casino' } };
/** The controls whose job is to play a turn. */
const PLAYING = /^(Do it|Finish)/;

const inMenu = (name) => ({ reach: (game) => game.menu(name) });
const byTools = (...names) => ({
  async reach(game) {
    for (const name of names) await game.button(name).click();
  },
});
const inSettings = (name) => ({
  async reach(game) {
    await game.menu('Settings');
    await game.page.getByRole('tab', { name }).click();
  },
});

/** Every place that has controls: how to get there, and what holds them if no dialog does. */
const PLACES = {
  'the toolbar': { within: '.toolbar' },
  'the casino’s toolbar': { within: '.toolbar', options: CASINO },
  'the offer of the guide': { within: '.notice', isFirstVisit: true },
  'the guide': { ...byTools('Teach me'), within: '.guide', isFirstVisit: true },
  'a hint': { ...byTools('Hint'), record: { deal: 258 }, within: '.notice-actions' },
  'a restart': { ...byTools('Restart'), within: '.notice' },
  'a review': { ...inMenu('Review'), within: '[aria-label="Playback"]' },
  'a solution': {
    ...inMenu('Show me'),
    record: { deal: 258 },
    options: { saved: { sawSolution: true } },
    within: '[aria-label="Playback"]',
  },
  'the offer to finish': {
    record: NEARLY_WON,
    within: '.notice',
  },
  'a win': { ...byTools('Finish'), record: NEARLY_WON },
  'New game': byTools('New game'),
  'the menu': byTools('Menu'),
  'cashing out': { ...byTools('Cash out'), options: CASINO },
  'Look settings': inSettings('Look'),
  'Comfort settings': inSettings('Comfort'),
  ...Object.fromEntries(
    [
      'Pause',
      'Show me',
      'Share',
      'Daily deal',
      'Casino',
      'More games',
      'Your games',
      'How to play',
      'Statistics',
      'Settings',
      'Your data',
    ].map((name) => [name, inMenu(name)]),
  ),
};

const turnsStored = async (game) =>
  (await game.storedGames()).reduce((sum, { turns }) => sum + turns.length, 0);

/** Notes each control that a tap gets through to. */
const listen = (page) =>
  page.evaluate(() => {
    window.pressed = [];
    let taps = 0;
    document.addEventListener('pointerdown', () => taps++, true);
    document.addEventListener(
      'click',
      ({ target }) => {
        window.pressed[taps - 1] ??= target.closest('button, label, summary, dialog') ?? undefined;
      },
      true,
    );
  });

// These load the page about a thousand times, and headless Chromium may stop drawing in one.
test.describe.configure({ retries: 1 });
test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

for (const largePrint of [false, true]) {
  test.describe(`in ${largePrint ? 'large' : 'normal'} print, a double tap acts once on`, () => {
    for (const [name, place] of Object.entries(PLACES)) {
      const { record = BEGUN, options, reach, within = 'dialog', isFirstVisit } = place;
      test(`each control of ${name}`, async ({ game, page }) => {
        const touch = await finger(game);
        // One day stands for the calendar's others.
        const controls = page
          .locator(within)
          .locator(':is(button, label, summary):not(:disabled, td > [tabindex="-1"]):visible');
        let visits = 0;
        const arrive = async () => {
          const settings = { largePrint, guide: isFirstVisit ? 'new' : 'off' };
          const saved = { ...options?.saved, id: `visit-${visits++}` };
          await game.open(isFirstVisit ? { deal: 1 } : record, { settings, saved, isAlone: true });
          if (isFirstVisit) await game.visit();
          await reach?.(game);
          await page
            .locator(within === 'dialog' ? 'dialog:not(.main-menu) .dialog-body' : within)
            .or(page.locator(name === 'the menu' ? '.main-menu' : 'none'))
            .first()
            .waitFor();
          await pause(page);
        };
        await arrive();
        const count = await controls.count();
        expect(count).toBeGreaterThan(0);
        for (let at = 0; at < count; at++) {
          for (const gap of GAPS_MS) {
            await arrive();
            const control = controls.nth(at);
            if ((await control.count()) === 0) continue;
            await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
            const [box, text, turns] = [
              await control.boundingBox(),
              await control.textContent(),
              await turnsStored(game),
            ];
            await listen(page);
            await touch.doubleTap({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, gap);
            const strays = await page.evaluate(() => {
              const [first, second] = window.pressed;
              const isRepeat = second === first && second?.matches('[data-repeats]');
              return second && !isRepeat ? second.textContent : null;
            });
            expect(strays, `“${text}” at ${gap} ms`).toBeNull();
            // Playing on from a line of play stores that line.
            if (text === 'Play from here') continue;
            expect((await turnsStored(game)) - turns, `“${text}” at ${gap} ms`).toBeLessThanOrEqual(
              PLAYING.test(text) ? 1 : 0,
            );
          }
        }
      });
    }

    for (const { id, name } of MANIFEST) {
      test(`each pile of ${name}`, async ({ game, page }) => {
        const touch = await finger(game);
        // In Canfield, the reserve's 2♣ can be played, and so can the 7♦ beneath it.
        const record =
          id === 'canfield' ? { deal: 267837, moves: ['5D-f'] } : { game: id, deal: 1 };
        await game.open(record, { settings: { largePrint } });
        const played = async () =>
          Number(await game.figure('moves').textContent()) - game.record.moves.length;
        const shown = await game.shown();
        let playable = 0;
        for (const [pile, cards] of Object.entries(shown)) {
          const top = cards.split(' ').at(-1);
          const point = await (['', '##'].includes(top) ? game.centreOf(pile) : game.pointOn(top));
          await touch.tap(point);
          await page.keyboard.press('Escape');
          const once = await played();
          playable += once;
          const isUnlimited = pile === 'stock' && !['forty-thieves', 'storehouse'].includes(id);
          for (const gap of [undefined, ...GAPS_MS]) {
            if (gap) {
              await touch.doubleTap(point, gap);
              await page.keyboard.press('Escape');
              expect(await played(), `${pile} at ${gap} ms`).toBe(isUnlimited ? 2 : once);
            }
            for (let left = await played(); left > 0; left--) await page.keyboard.press('z');
          }
        }
        expect(playable).toBeGreaterThan(0);
        expect(await game.shown()).toEqual(shown);
      });
    }
  });
}

test('quick taps on Undo, and on cards that were already in sight, all count', async ({ game }) => {
  const touch = await finger(game);
  await game.open(BEGUN);
  const { x, y, width, height } = await game.tool('Undo').boundingBox();
  await touch.doubleTap({ x: x + width / 2, y: y + height / 2 }, 150);
  await expect(game.figure('moves')).toHaveText('0');
  for (const card of ['JH', '2C']) await touch.tap(await game.pointOn(card));
  await expect(game.figure('moves')).toHaveText('2');
});

test.describe('a double click', () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test('plays one card and spends one shuffle', async ({ game, page }) => {
    await game.open({ deal: 267837, moves: ['5D-f'] });
    const reserve = await game.pointOn('2C');
    await page.mouse.dblclick(reserve.x, reserve.y, { delay: 60 });
    await game.expectMoves('2C-t3');
    await game.open({ game: 'crescent', deal: 1 });
    const shuffle = await game.centreOf('shuffle');
    await page.mouse.dblclick(shuffle.x, shuffle.y, { delay: 60 });
    await expect(game.figure('moves')).toHaveText('1');
  });
});
