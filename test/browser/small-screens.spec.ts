import { deal as dealOf, solve } from '../../dist/node/index.js';
import { TABLES } from '../unit/games/samples.ts';
import { loadCatalogue } from '../unit/graded.ts';
import { finger } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { NEARLY_WON } from './records-page.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [375, 553],
  [740, 330],
];
/** In pixels: the least of a covered card that shows its index, and the smallest card. */
const LEAST_STRIP = 9;
const LEAST_WIDTH = 22;

/** A graded deal at its start, and a third of the way to its win. */
async function recordsOf({ id, ruleSets }) {
  const rules = ruleSets[0].id;
  const deal = id === 'forty-thieves' ? 10095 : (await loadCatalogue(id, rules)).deals('normal')[1];
  const { moves } = solve(dealOf(deal, { game: id, rules }));
  return [[], moves.slice(0, Math.ceil(moves.length / 3))].map((played) => ({
    game: id,
    rules,
    deal,
    moves: played,
  }));
}

/** Each pile's face-up cards that are meant to show, with how much of each a finger can reach. */
function measure(page) {
  return page.evaluate(() => {
    const cards = [...document.querySelectorAll('[data-card]')].filter(
      ({ dataset, nextElementSibling }) => dataset.showing === 'top' || !nextElementSibling,
    );
    return cards.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const rows = Array.from({ length: height }, (_, down) => y + down + 0.5);
      const strip = rows.filter(
        (at) => document.elementFromPoint(x + width / 2, at) === card,
      ).length;
      return { id: card.dataset.card, pile: card.dataset.in, width, strip, x: x + width / 2, y };
    });
  });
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
    const wanted = dialog.querySelectorAll('.close, footer button, [aria-current="date"]');
    return [
      isCut && dialog.querySelector('.more').hidden && 'cut with no cue',
      body.scrollWidth > body.clientWidth && 'too wide',
      ...[...wanted].map((element) => !isWhole(element) && `${element.textContent} is hidden`),
    ].filter(Boolean);
  });

for (const [width, height] of SCREENS) {
  for (const largePrint of [false, true]) {
    test.describe(`at ${width}×${height} in ${largePrint ? 'large' : 'normal'} print`, () => {
      test.use({ ...PHONE, viewport: { width, height } });

      for (const { game: rules } of TABLES) {
        test(`with a hint up, each card of ${rules.name} can be read and reached`, async ({
          game,
          page,
        }, info) => {
          const touch = await finger(game);
          for (const record of await recordsOf(rules)) {
            await game.open(record, {
              settings: { largePrint, indicator: record.moves.length > 0 },
            });
            const rows = await rowsOf(page);
            await game.tool('Hint').tap();
            await game.button('Do it').waitFor();
            const hidden = async (pile) =>
              (await measure(page)).filter(
                (card) => card.strip < LEAST_STRIP && (pile ?? card.pile) === card.pile,
              );
            await expect
              .poll(async () => (await measure(page)).filter(({ strip }) => strip < 2))
              .toEqual([]);
            await page.screenshot({ path: info.outputPath(`${record.moves.length}.png`) });
            expect(await rowsOf(page)).toEqual(rows);
            expect((await measure(page)).filter((card) => card.width < LEAST_WIDTH)).toEqual([]);

            // A column that has closed up spreads, clear of the notice.
            for (const pile of new Set((await hidden()).map((card) => card.pile))) {
              const { x, y } = (await measure(page)).find((card) => card.pile === pile);
              await touch.down({ x, y: y + 1 });
              await page.locator('.has-spread').waitFor();
              await touch.up();
              expect(await hidden(pile)).toEqual([]);
              await page.keyboard.press('Escape');
              await game.tool('Hint').tap();
              await game.button('Do it').waitFor();
              await page.waitForTimeout(100);
            }
            await game.button('Dismiss').tap();
            await expect(game.notice).toHaveCount(0);
            await expect(game.figure('moves')).toHaveText(`${record.moves.length}`);
          }
        });
      }

      test('the wager keeps its sign, and the table its place', async ({ game, page }) => {
        await game.open({ deal: 1 }, { settings: { largePrint } });
        const table = await page.locator('.table').boundingBox();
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
          expect(await page.locator('.table').boundingBox()).toEqual(table);
        }
      });

      test('every screen fits, or says that there is more', async ({ game, page }, info) => {
        // A day in the calendar's sixth row.
        await page.clock.setFixedTime('2027-01-31T12:00');
        await game.open({ deal: 1, moves: ['draw'] }, { settings: { largePrint } });
        const screens = [
          'Pause',
          'Show me',
          'Share',
          'Daily deal',
          'Puzzles',
          'Casino',
          'More games',
          'Your games',
          'How to play',
          'Statistics',
          'Settings',
          'Your data',
        ];
        for (const name of ['New game', 'Menu', ...screens]) {
          await (screens.includes(name) ? game.menu(name) : game.tool(name).click());
          await expect(page.locator('.main-menu')).toHaveCount(name === 'Menu' ? 1 : 0);
          await page.locator('.dialog-body').waitFor();
          await expect.poll(() => dialogFaults(page), { message: name }).toEqual([]);
          await page.screenshot({ path: info.outputPath(`${name}.png`) });
          await page.keyboard.press('Escape');
        }
        await game.open(NEARLY_WON, { settings: { largePrint } });
        await game.button('Finish').click();
        await game.winDialog.waitFor();
        await expect.poll(() => dialogFaults(page), { message: 'The win' }).toEqual([]);
      });

      test('the guide leaves the cards large enough to read', async ({ game, page }) => {
        await game.open({ deal: 1 }, { settings: { largePrint, guide: 'new' } });
        await game.visit();
        await game.button('Teach me').click();
        for (let step = 1; step <= 5; step++) {
          await expect(page.locator('.guide')).toContainText(`Step ${step} of`);
          const widthOf = async () => (await game.card('8S').boundingBox()).width;
          await expect.poll(widthOf, { message: `Step ${step}` }).toBeGreaterThan(34);
          await game.button('Do it for me').press('Enter');
        }
      });
    });
  }
}
