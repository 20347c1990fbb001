import { locate } from '../../src/rules/position.ts';
import { fixture, HOUSE_RULES_WINS } from '../unit/wins.ts';
import { finger, mouse, pause, playByDrag, playByPileKeys, playByTwoTaps } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

const radio = ({ page }, name) => page.getByRole('radio', { name, exact: true });
const masthead = ({ page }) => page.locator('.masthead .title');
const winOf = (rules) => HOUSE_RULES_WINS.find((win) => win.rules === rules);

async function chooseAndDeal(game, ...choices) {
  await game.openRules();
  for (const name of choices) await radio(game, name).press('Space');
  await game.button('Deal').press('Enter');
  await game.page.getByRole('dialog').waitFor({ state: 'detached' });
}

test(
  'your own rules are dealt at their level, named, remembered and counted apart',
  USUAL,
  async ({ game, page }) => {
    await game.visit('?deal=1');
    await chooseAndDeal(game, 'Your own rules', 'One card', 'Normal');
    await expect(masthead(game)).toContainText('Classic, draw one');
    await expect(game.figure('level')).toHaveText('Normal');
    await page.keyboard.press('d');
    await expect(page.locator('[data-in="waste"]')).toHaveCount(1);
    await page.keyboard.press('h');
    await expect(game.notice).toContainText('Leads to a win');

    await chooseAndDeal(game, 'Strict');
    await page.keyboard.press('d');
    await game.visit();
    await expect(masthead(game)).toContainText('Strict');
    await chooseAndDeal(game, 'Your own rules');
    await expect(masthead(game)).toContainText('Classic, draw one');

    await game.menu('Statistics');
    await page.getByLabel('Rules').selectOption({ label: 'Classic, draw one' });
    await game.button('Past games').press('Enter');
    await expect(page.locator('.past-games li')).toHaveText([/Classic, draw one/]);
  },
);

test('rules with no such level say so, and offer what there is', async ({ game, page }) => {
  await game.visit('?deal=1');
  await game.openRules();
  await radio(game, 'Saratoga').press('Space');
  await expect(page.locator('.deal-news')).toContainText('no levels');
  await expect(radio(game, 'Easy')).toBeDisabled();
  await game.visit('?rules=strict.passes-2');
  await expect(game.notice).toContainText(/No .*deal.* turned up under these rules/);
});

test('closing New game while a deal is looked for leaves the game as it was', async ({
  game,
  page,
}) => {
  await game.visit('?deal=1&rules=strict.passes-1');
  await page.keyboard.press('n');
  await game.button('Deal').press('Enter');
  await expect(page.locator('.deal-news')).toHaveText('Looking for a deal…');
  await page.keyboard.press('Escape');
  await page.keyboard.press('n');
  await expect(page.locator('.deal-news')).toContainText('turned up', { timeout: 60_000 });
  await expect(game.figure('deal')).toHaveText('Deal 1');
});

test('passes are shown and spoken, and a spent stock looks it', async ({ game, page }) => {
  await game.open({ deal: 4, rules: 'classic.passes-2', moves: Array(12).fill('draw') });
  const stock = game.pile('stock');
  await expect(stock).toHaveAccessibleName('Stock: empty, turn the waste over, 1 pass left');
  await page.keyboard.press('d');
  await expect(stock.locator('.pile-caption')).toContainText('Pass 2 of 2');
  await expect(page.locator('[data-announcer]')).toContainText('Pass 2 of 2');
  for (let draws = 0; draws < 13; draws++) await page.keyboard.press('d');
  await expect(stock).toHaveAccessibleName('Stock: empty, No passes left');
  await expect(stock.locator('svg')).toHaveClass('no-pass');
  await expect(page.locator('.bubble')).toContainText('these rules allow 2 passes');
});

test('a bad switch in a link lists the good ones', async ({ game }) => {
  await game.visit('?deal=4&rules=classic.draw-2');
  await expect(game.notice).toContainText('"draw-2" is not a known switch (use draw-3, draw-1,');
});

test('the casino deals Saratoga, and again', async ({ game, page }) => {
  await game.visit('?deal=1');
  await game.menu('Casino');
  await radio(game, 'Saratoga').press('Space');
  await game.button('Deal for $50').press('Enter');
  await expect(masthead(game)).toContainText('Saratoga');
  await expect(game.pile('stock')).toHaveAccessibleName(/One pass only/);
  await game.tool('Cash out').press('Enter');
  await expect(radio(game, 'Classic')).toBeDisabled();
  await page.getByRole('button', { name: /Cash out \$/ }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Deal for $50' }).press('Enter');
  await expect
    .poll(async () => (await game.storedResults()).map(({ rules }) => rules))
    .toEqual(['saratoga', 'saratoga']);
});

test.describe('spare cards go up as one step of undo', () => {
  test.use({ hasTouch: true });
  const FELT = { x: 640, y: 700 };
  const ways = {
    'by a right click': ({ page }) => page.mouse.click(FELT.x, FELT.y, { button: 'right' }),
    'by a key': ({ page }) => page.keyboard.press('a'),
    'by two taps on the felt': async (game) => (await finger(game)).doubleTap(FELT),
    'from the menu': (game) => game.menu('Send cards up'),
  };
  test('in each way', async ({ game, page }) => {
    await game.open({ game: 'freecell', deal: 8 });
    const dealt = await game.shown();
    for (const [name, sendUp] of Object.entries(ways)) {
      await sendUp(game);
      await expect(page.locator('[data-pile^="f"] .card'), name).toHaveCount(2);
      await page.keyboard.press('z');
      await expect.poll(() => game.shown(), name).toEqual(dealt);
    }
  });
});

test('Forty Thieves carries a dragged run through a gap', async ({ game, page }) => {
  const { moves, ...record } = JSON.parse(fixture('forty-thieves-run.json'));
  await game.open({ ...record, moves: moves.slice(0, -1) });
  const { pile, index } = locate(game.position(), 'QC');
  const box = await game.pile(pile).locator('.card').nth(index).boundingBox();
  await mouse(game).flick({ x: box.x + box.width / 2, y: box.y + 8 }, await game.centreOf('t5'));
  await expect(game.figure('moves')).toHaveText(`${moves.length + 2}`);
  expect((await game.shown()).t5).toMatch(/QC JC$/);
  await page.keyboard.press('z');
  await expect(game.figure('moves')).toHaveText(`${moves.length - 1}`);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 330 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test('an open reserve shows a readable strip of each card', async ({ game, page }) => {
      await game.open({ deal: 4, rules: 'superior' });
      const boxes = await page
        .locator('[data-in="reserve"]')
        .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(13);
      expect(
        Math.min(...boxes.slice(1).map(({ top }, at) => top - boxes[at].top)),
      ).toBeGreaterThanOrEqual(16);
      expect(boxes.at(-1).bottom).toBeLessThan(viewport.height);
    });
  });
}

const WAYS = [
  ['standard', 'by taps', async (game, move) => playByTwoTaps(game, await finger(game), move)],
  ['superior', 'by drags', async (game, move) => playByDrag(game, await finger(game), move)],
  ['strict', 'by keys', playByPileKeys],
  ['rainbow', 'by keys', playByPileKeys],
];
for (const [rules, way, play] of WAYS) {
  test.describe(rules, () => {
    test.use(PHONE);

    test(`is won ${way}`, async ({ game, page }) => {
      const { moves, ...record } = winOf(rules);
      await game.open(record, { settings: { tap: 'choose' } });
      for (const move of moves) {
        await pause(page);
        await play(game, move);
      }
      await expect(game.winDialog).toBeVisible();
    });
  });
}
