import { deal as dealOf, solve } from '../../dist/node/index.js';
import { TABLES } from '../unit/games/samples.ts';
import { finger, pause } from './devices.ts';
import { expect, onEachScreen, PHONE, test } from './fixtures.ts';
import { watchIdle } from './game-page.ts';
import { NEARLY_WON } from './records-page.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [375, 553],
  [568, 320],
  [740, 330],
];
const IN_MENU = [
  'Pause',
  'Show me',
  'Share',
  'Daily deal',
  'Puzzles',
  'Casino',
  'More games',
  'Your games',
  'Help',
  'Statistics',
  'Settings',
  'Your data',
];
/** In pixels: the least of a covered card that shows its index, and the smallest card. */
const LEAST_STRIP = 9;
const LEAST_WIDTH = 26;

/** A deal of each game that is soon solved. */
const DEALS = {
  canfield: 10042,
  klondike: 10007,
  freecell: 10006,
  yukon: 10007,
  'forty-thieves': 10095,
  crescent: 10003,
  storehouse: 10040,
};

/** A deal at its start, and a third of the way to its win. */
function recordsOf({ id, ruleSets }) {
  const [rules, deal] = [ruleSets[0].id, DEALS[id]];
  const { moves } = solve(dealOf(deal, { game: id, rules }));
  return [[], moves.slice(0, Math.ceil(moves.length / 3))].map((played) => ({
    game: id,
    rules,
    deal,
    moves: played,
  }));
}

/** Each pile's face-up cards that are meant to show, and how much a finger reaches, up to enough. */
function measure(page) {
  return page.evaluate((enough) => {
    const cards = [...document.querySelectorAll('[data-card]')].filter(
      ({ dataset, nextElementSibling }) => dataset.showing === 'top' || !nextElementSibling,
    );
    return cards.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      let strip = 0;
      for (let down = 0.5; down < height && strip < enough; down++) {
        if (document.elementFromPoint(x + width / 2, y + down) === card) strip++;
      }
      return { id: card.dataset.card, pile: card.dataset.in, width, strip, x: x + width / 2, y };
    });
  }, LEAST_STRIP);
}

/** Which piles share a row. */
const rowsOf = (page) =>
  page.locator('.pile').evaluateAll((piles) => {
    const tops = piles.map((pile) => pile.getBoundingClientRect());
    return tops.map((box, at) => at > 0 && box.x <= tops[at - 1].x);
  });

const dialogFaults = (page) =>
  page.locator('dialog').evaluate((dialog) => {
    const body = dialog.querySelector('.dialog-body');
    const isCut = body.scrollHeight - body.clientHeight - body.scrollTop > 24;
    const frame = dialog.getBoundingClientRect();
    const isWhole = (element) => {
      const { x, y, right, width, height } = element.getBoundingClientRect();
      const isHit = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return height === 0 || (isHit && right < frame.right - 4);
    };
    const wanted = dialog.querySelectorAll(
      '.close, footer button, .daily :is(.tiles, h3, td button), .purse',
    );
    return [
      isCut && dialog.querySelector('.more').hidden && 'cut with no cue',
      body.scrollWidth > body.clientWidth && 'too wide',
      ...[...wanted].map((element) => !isWhole(element) && `${element.textContent} is hidden`),
    ].filter(Boolean);
  });

test.use(PHONE);

for (const largePrint of [false, true]) {
  test.describe(`in ${largePrint ? 'large' : 'normal'} print, on each small screen`, () => {
    for (const { game: rules } of TABLES) {
      test(`with a hint up, each card of ${rules.name} can be read and reached`, async ({
        game,
        page,
      }) => {
        const touch = await finger(game);
        const idle = watchIdle(page);
        const showHint = async () => {
          await pause(page);
          await game.tool('Hint').tap();
          await game.button('Do it').waitFor();
          await idle();
        };
        const isThin = ({ strip }) => strip < LEAST_STRIP;
        for (const record of recordsOf(rules)) {
          await game.open(record, {
            settings: { largePrint, indicator: record.moves.length > 0 },
          });
          await onEachScreen(page, SCREENS, async () => {
            const rows = await rowsOf(page);
            await showHint();
            let cards = [];
            await expect(async () => {
              cards = await measure(page);
              expect(cards.filter(({ strip }) => strip < 2)).toEqual([]);
            }).toPass({ timeout: 15_000 });
            expect(await rowsOf(page)).toEqual(rows);
            expect(cards.filter((card) => card.width < LEAST_WIDTH)).toEqual([]);

            // A column that has closed up spreads, clear of the notice.
            for (const pile of new Set(cards.filter(isThin).map((card) => card.pile))) {
              const isIn = (card) => card.pile === pile;
              const { x, y } = cards.find(isIn);
              await touch.down({ x, y: y + 1 });
              await page.locator('.has-spread').waitFor();
              await touch.up();
              expect((await measure(page)).filter(isIn).filter(isThin)).toEqual([]);
              await page.keyboard.press('Escape');
              await showHint();
            }
            await pause(page);
            await game.button('Dismiss').tap();
            await expect(game.notice).toHaveCount(0);
            await expect(game.figure('moves')).toHaveText(`${record.moves.length}`);
          });
        }
      });
    }

    test('the wager keeps its sign, and the table its place', async ({ game, page }) => {
      await game.open({ deal: 1 }, { settings: { largePrint, showWager: true } });
      await onEachScreen(page, SCREENS, async ({ width }) => {
        const tables = [];
        for (const [wager, time] of [
          ['−$45', '0:00'],
          ['$0', '9:59'],
          ['+$210', '10:00'],
        ]) {
          for (const [name, text] of Object.entries({ wager, time })) {
            await game.figure(name).evaluate((figure, to) => figure.replaceChildren(to), text);
          }
          const [sum, moves] = await Promise.all(
            ['wager', 'moves'].map((name) => game.figure(name).boundingBox()),
          );
          expect(sum.height).toBe(moves.height);
          expect(sum.x + sum.width).toBeLessThanOrEqual(width);
          tables.push(await page.locator('.table').boundingBox());
          expect(tables.at(-1)).toEqual(tables[0]);
        }
      });
    });

    test('every dialog fits, or says that there is more', async ({ game, page }) => {
      const idle = watchIdle(page);
      const expectToFit = async (message) => {
        await idle();
        await expect.poll(() => dialogFaults(page), { message }).toEqual([]);
      };
      // A day in the calendar's sixth row.
      await page.clock.setFixedTime('2027-01-31T12:00');
      await game.open({ deal: 1, moves: ['draw'] }, { settings: { largePrint } });
      await onEachScreen(page, SCREENS, async () => {
        for (const name of ['New game', 'Menu', ...IN_MENU]) {
          await (IN_MENU.includes(name) ? game.jumpTo(name) : game.tool(name).click());
          await idle();
          const passed = { Menu: 'none', 'More games': '.main-menu' }[name] ?? '.main-menu, .games';
          await page.locator(`dialog:not(${passed})`).waitFor();
          await expectToFit(name);
          await page.keyboard.press('Escape');
        }
      });
      await game.open(NEARLY_WON, { settings: { largePrint } });
      await game.button('Finish').click();
      await game.winDialog.waitFor();
      await onEachScreen(page, SCREENS, () => expectToFit('The win'));
    });
  });
}
