import { MANIFEST } from '../../src/games/manifest.ts';
import { finger, pause } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { watchIdle } from './game-page.ts';
import { NEARLY_WON } from './records-page.ts';

const [QUICK_MS, SLOW_MS] = [150, 450];
const BEGUN = { deal: 1, moves: ['JH-f', 'draw'] };
const CASINO = { saved: { mode: 'casino' } };
/** The controls whose job is to play a turn. */
const PLAYING = /^(Do it|Finish)/;

const inMenu = (name) => ({ reach: (game) => game.jumpTo(name) });
const byTools = (...names) => ({
  async reach(game) {
    for (const name of names) await game.button(name).press('Enter');
  },
});
const inSettings = (name) => ({
  async reach(game) {
    await game.jumpTo('Settings');
    await game.page.getByRole('tab', { name }).press('Enter');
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
      'Help',
      'Statistics',
      'Settings',
      'Your data',
    ].map((name) => [name, inMenu(name)]),
  ),
};

const turnsStored = async (game) =>
  (await game.storedGames()).reduce((sum, { turns }) => sum + turns.length, 0);

/** Runs in the page. Notes each control that a tap gets through to. */
function listen() {
  addEventListener('pointerdown', () => window.pressed?.push(undefined), true);
  document.addEventListener(
    'click',
    ({ target }) => {
      const control = target.closest('button, label, summary, dialog');
      if (window.pressed) window.pressed[window.pressed.length - 1] ??= control;
    },
    true,
  );
}

/** Runs in the page. Brings a control into view, and starts to note taps. */
function aimAt(controls, at) {
  const control = controls[at];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'center' });
  Object.assign(window, { pressed: [], controls });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { text: control.textContent, point: { x: x + width / 2, y: y + height / 2 } };
}

/** Runs in the page, after a double tap. */
function outcomeOf(controls) {
  const [first, second] = window.pressed;
  const isRepeat = second === first && second?.matches('[data-repeats]');
  return {
    stray: second && !isRepeat ? second.textContent : null,
    areSame:
      controls.length === window.controls.length &&
      controls.every((control, at) => control === window.controls[at]),
  };
}

test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

// The size of print only changes what comes under the finger, so the two take turns.
test.describe('a double tap acts once on', () => {
  for (const [index, [name, place]] of Object.entries(PLACES).entries()) {
    const { record = BEGUN, options, reach, within = 'dialog', isFirstVisit } = place;
    test(`each control of ${name}`, async ({ game, page }) => {
      const touch = await finger(game);
      const idle = watchIdle(page);
      await page.addInitScript(listen);
      // One day stands for the calendar's others.
      const controls = page
        .locator(within)
        .locator(':is(button, label, summary):not(:disabled, td > [tabindex="-1"]):visible');
      let visits = 0;
      const arrive = async () => {
        const settings = {
          largePrint: index % 2 === 1,
          'guide:canfield': isFirstVisit ? undefined : 'off',
        };
        const saved = { ...options?.saved, id: `visit-${visits++}` };
        await game.open(isFirstVisit ? { deal: 1 } : record, { settings, saved, isAlone: true });
        if (isFirstVisit) await game.visit();
        await reach?.(game);
        await page
          .locator(within === 'dialog' ? 'dialog:not(.main-menu, .games) .dialog-body' : within)
          .or(
            page.locator(
              { 'the menu': '.main-menu', 'More games': 'dialog.games' }[name] ?? 'none',
            ),
          )
          .first()
          .waitFor();
        await idle();
      };
      await arrive();
      const count = await controls.count();
      expect(count).toBeGreaterThan(0);
      // A slow second tap meets what the first has brought. A quick one may meet the same control
      // again, which matters in the notices and the guide, whose controls play the game.
      const gaps = /notice|guide/.test(within) ? [[SLOW_MS, idle], [QUICK_MS]] : [[SLOW_MS, idle]];
      let isThere = true;
      for (let at = 0; at < count; at++) {
        for (const [gap, meanwhile] of gaps) {
          if (!isThere) await arrive();
          await pause(page);
          const turns = await turnsStored(game);
          const { text, point } = (await controls.evaluateAll(aimAt, at)) ?? {};
          isThere = false;
          if (!point) continue;
          await touch.doubleTap(point, gap, meanwhile);
          // Back to the top, where the dialog has the controls that it began with.
          await page.evaluate(() => document.querySelector('.dialog-body')?.scrollTo(0, 0));
          await idle();
          const { stray, areSame } = await controls.evaluateAll(outcomeOf);
          expect(stray, `“${text}” at ${gap} ms`).toBeNull();
          isThere = areSame && within === 'dialog';
          // Playing on from a line of play stores that line.
          if (text === 'Play from here') continue;
          expect((await turnsStored(game)) - turns, `“${text}” at ${gap} ms`).toBeLessThanOrEqual(
            PLAYING.test(text) ? 1 : 0,
          );
        }
      }
    });
  }

  for (const [index, { id, name }] of MANIFEST.entries()) {
    test(`each pile of ${name}`, async ({ game, page }) => {
      const touch = await finger(game);
      // In Canfield, the reserve's 2♣ can be played, and so can the 7♦ beneath it.
      const record = id === 'canfield' ? { deal: 267837, moves: ['5D-f'] } : { game: id, deal: 1 };
      await game.open(record, { settings: { largePrint: index % 2 === 1 } });
      /** How many moves the taps play. They are then taken back. */
      const playedBy = async (taps) => {
        await taps;
        await page.keyboard.press('Escape');
        const played = Number(await game.figure('moves').textContent()) - game.record.moves.length;
        for (let left = played; left > 0; left--) await page.keyboard.press('z');
        return played;
      };
      const shown = await game.shown();
      let playable = 0;
      for (const [pile, cards] of Object.entries(shown)) {
        const top = cards.split(' ').at(-1);
        const point = await (['', '##'].includes(top) ? game.centreOf(pile) : game.pointOn(top));
        const once = await playedBy(touch.tap(point));
        playable += once;
        const isUnlimited = pile === 'stock' && !['forty-thieves', 'storehouse'].includes(id);
        for (const gap of once > 0 ? [QUICK_MS, SLOW_MS] : [SLOW_MS]) {
          expect(await playedBy(touch.doubleTap(point, gap)), `${pile} at ${gap} ms`).toBe(
            isUnlimited ? 2 : once,
          );
        }
      }
      expect(playable).toBeGreaterThan(0);
      expect(await game.shown()).toEqual(shown);
    });
  }

  test('a dialog that closes over the stock or a playable card', async ({ game, page }) => {
    const touch = await finger(game);
    await page.setViewportSize({ width: 1280, height: 800 });
    await game.open({ deal: 267837, moves: ['5D-f'] });
    for (const point of [await game.centreOf('stock'), await game.pointOn('2C')]) {
      for (const gap of [QUICK_MS, SLOW_MS]) {
        await page.keyboard.press('l');
        await page.locator('dialog').waitFor();
        await touch.doubleTap(point, gap, () =>
          page.locator('dialog').waitFor({ state: 'detached' }),
        );
        await game.expectMoves();
      }
    }
  });
});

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
