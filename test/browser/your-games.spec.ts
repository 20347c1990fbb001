import { replay, solve } from '../../dist/node/index.js';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { savedGameOf } from './game-page.ts';

const entries = (page) => page.getByRole('dialog').locator('[data-moves]');
const movesListed = (page) =>
  entries(page).evaluateAll((buttons) => buttons.map(({ dataset }) => Number(dataset.moves)));

test('every unfinished game is listed, in any language, and each can be played on', async ({
  game,
  page,
}) => {
  // A practice game to which an earlier release left no way back.
  const stranded = savedGameOf(
    { deal: 7, moves: Array(5).fill('draw') },
    { id: 'p', mode: 'practice' },
  );
  await game.store(stranded);
  await game.open({ deal: 1, moves: ['draw', 'draw', 'draw'] });
  await game.visit('?game=klondike&deal=2#moves=draw');
  await page.keyboard.press('d');
  await expect(game.figure('moves')).toHaveText('2');
  await game.visit('?daily=2026-01-05');
  await game.button('Go back').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Klondike');

  await game.visit('de/#games');
  await expect.poll(async () => (await movesListed(page)).sort()).toEqual([2, 3, 5]);
  await expect(entries(page).filter({ has: page.locator('.card-face') })).toHaveCount(3);
  for (const moves of [5, 3, 2]) {
    await page.locator(`[data-moves="${moves}"]`).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.press('d');
    await expect(game.figure('moves')).toHaveText(`${moves + 1}`);
    await page.evaluate(() => location.assign('#games'));
    await page.keyboard.press('Shift');
    await expect(entries(page).first()).toHaveAttribute('data-moves', `${moves + 1}`);
  }
});

test(
  'a game is given up from the list by keyboard, once its cost has been said',
  USUAL,
  async ({ game, page }) => {
    await game.store(savedGameOf({ deal: 7, moves: ['draw'] }, { id: 'other' }));
    await game.open({ deal: 1, moves: ['draw', 'draw'] });
    await game.menu('Your games');
    await game.button('Give up').last().press('Enter');
    await expect(game.button('Keep it')).toBeFocused();
    await expect(game.button('Keep it')).toHaveAccessibleDescription(/Deal 7.*will count as lost/);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => movesListed(page)).toEqual([2]);
    await expect(entries(page)).toBeFocused();

    await game.button('Give up').press('Enter');
    await game.button('Give up').press('Enter');
    await expect(page.getByText('You have no unfinished game')).toBeVisible();
    await expect(game.figure('moves')).toHaveText('0');
    expect(await game.storedResults()).toMatchObject([{ outcome: 'lost' }, { outcome: 'lost' }]);
  },
);

test('a finish after Show me, and a second win, each get one message', async ({ game, page }) => {
  const { moves } = solve(replay({ deal: 4 }).position);
  const nearlyWon = { deal: 4, moves: moves.slice(0, -1) };
  await game.store(savedGameOf({ deal: 4 }, { id: 'other', sawSolution: true }));
  await game.open(nearlyWon);
  await expect(game.notice).toContainText('You have seen this deal’s solution');
  await game.button('Dismiss').click();
  await game.button('Finish').click();
  await expect(page.getByRole('dialog', { name: 'Shown, not won' })).toContainText(
    'does not count',
  );

  await game.store(savedGameOf({ deal: 4, moves }, { id: 'other' }));
  await game.open(nearlyWon);
  await expect(game.figure('level')).toHaveText('Practice');
  await game.button('Dismiss').click();
  await game.button('Finish').click();
  await expect(page.getByRole('dialog', { name: 'Deal won again' })).toContainText('only once');
  await expect(page.locator('.highlights')).toHaveCount(0);
});

test.describe('New game on a short phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test('has its warning in view beside its button', async ({ game, page }) => {
    await game.open({ deal: 1, moves: ['draw'] }, { settings: { largePrint: true } });
    await game.tool('New game').tap();
    await expect(page.getByText('will count as lost')).toBeInViewport({ ratio: 1 });
    await expect(game.button('Deal')).toBeInViewport({ ratio: 1 });
  });

  test('starts from the level of a deal that was asked for by number', async ({ game, page }) => {
    await game.visit('?game=crescent&deal=5&rules=hard');
    await game.tool('New game').tap();
    await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  });
});

test('a deal under house rules keeps its level when it is shared', async ({ game, page }) => {
  await game.store(undefined, {
    settings: { 'rules:canfield': 'classic.draw-1', level: 'normal' },
  });
  await game.visit();
  await expect(game.figure('level')).toHaveText('Normal');
  const [{ deal }] = await game.storedGames();
  await game.visit('?deal=1');
  await game.visit(`?deal=${deal}&rules=classic.draw-1`);
  await expect(game.figure('level')).toHaveText('Normal');
  await page.reload();
  await expect(game.figure('level')).toHaveText('Normal');
});

test('Show me asks first on an unchanged copy of a deal', async ({ game, page }) => {
  for (const id of ['freecell', 'crescent']) {
    await game.open({ game: id, deal: 617 });
    await game.menu('Edit this position');
    await game.button('Play').press('Enter');
    await expect(game.figure('deal')).toHaveText('Position');
    await page.keyboard.press('Shift');
    await game.menu('Show me');
    await expect(page.getByRole('dialog')).toContainText('will never count as a win');
  }
});

test('a casino deal’s number is neither shown nor spoken', async ({ game, page }) => {
  await game.open({ deal: 1 });
  await game.menu('Casino');
  await game.button('Deal for $50').press('Enter');
  await expect(page.locator('[data-announcer]').first()).toContainText('a casino deal');
  await game.menu('Your games');
  await entries(page).waitFor();
  const [{ deal }] = await game.storedResults();
  expect(await page.locator('body').textContent()).not.toContain(`${deal}`);
});

test('a tab is told when another gives up its game', async ({ game, page, context }) => {
  await game.open({ deal: 4, moves: ['draw'] });
  const other = await context.newPage();
  await other.goto(`${game.site}freecell/#games`);
  for (const _ of [1, 2]) await other.getByRole('button', { name: 'Give up' }).press('Enter');
  await page.bringToFront();
  await expect(game.notice).toContainText('given up in another window');
});
