import { loadCatalogue } from '../unit/graded.ts';
import { THROWN_AWAY, WINS } from '../unit/wins.ts';
import { expect, test, USUAL } from './fixtures.ts';

/** Deal 99 can be won until its 6♥ goes up. */
const LOST_AT_ONCE = { deal: 99, moves: ['6H-f', 'draw', 'draw'] };
const NEVER = { deal: 374, rules: 'traditional' };

const dealShown = async (game) => Number((await game.figure('deal').textContent()).slice(5));

test('a first visit deals an Easy game, and hints alone win it', async ({ game, page }) => {
  await game.store(undefined, { settings: { showWager: true } });
  await game.visit();
  await expect(game.figure('level')).toHaveText('Easy');
  expect((await loadCatalogue('canfield', 'classic')).deals('easy')).toContain(
    await dealShown(game),
  );
  while ((await game.figure('wager').textContent()) !== '+$210') {
    const moves = await game.figure('moves').textContent();
    await page.keyboard.press('h');
    await game.button('Do it').dispatchEvent('click');
    await expect(game.figure('moves')).not.toHaveText(moves);
  }
  await expect(game.winDialog).toContainText('Easy · Deal');
});

test('each level deals its own kind, and Random gives a warning', USUAL, async ({ game, page }) => {
  await game.visit();
  const met = [];
  for (const level of ['Normal', 'Hard', 'Hard']) {
    const before = await dealShown(game);
    await game.tool('New game').click();
    await page.getByRole('radio', { name: level }).check();
    await game.button('Deal').click();
    await expect.poll(() => dealShown(game)).not.toBe(before);
    await expect(game.figure('level')).toHaveText(level);
    met.push(await dealShown(game));
    expect((await loadCatalogue('canfield', 'classic')).deals(level.toLowerCase())).toContain(
      met.at(-1),
    );
    await expect
      .poll(async () => (await game.storedGames()).map(({ deal }) => deal))
      .toEqual(met.slice(-1));
    await page.reload();
  }
  await game.tool('New game').click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await page.getByRole('radio', { name: 'Random' }).check();
  await expect(page.getByText('It may be unwinnable')).toBeVisible();
});

test(
  'a hint shows its move and reason, says that it wins, and goes with the position',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 279, rules: 'traditional' });
    await game.tool('Hint').click();
    await expect(game.notice).toContainText('8♣ to column 1. Frees a column for the reserve’s 2♥');
    await expect(game.notice).toContainText('Leads to a win');
    await expect(game.card('8C')).toHaveAttribute('data-hint', 'from');
    await expect(game.pile('t1')).toHaveAttribute('data-hint', 'to');
    await game.expectMoves();
    await page.keyboard.press('d');
    await expect(page.locator('.notice, [data-hint]')).toHaveCount(0);
  },
);

test('a hint to draw counts down, and then shows its card', async ({ game, page }) => {
  const moves = [...THROWN_AWAY.moves.slice(0, 22), ...Array(4).fill('draw')];
  await game.open({ ...THROWN_AWAY, moves });
  await game.tool('Hint').click();
  for (const text of ['Draw twice to reach the 6♦', 'Draw once to reach the 6♦']) {
    await expect(game.notice).toContainText(text);
    await page.keyboard.press('d');
  }
  await expect(game.card('6D')).toHaveAttribute('data-hint', 'from');
  expect(await game.storedGames()).toMatchObject([{ hints: 1 }]);
});

test('an answer that comes after the position has changed is never shown', async ({
  game,
  page,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await game.open({ deal: 279, rules: 'traditional' });
  await game.tool('Hint').click();
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  release();
  // The worker answers in order, so the hint has been dealt with once the indicator has its answer.
  await game.choose('Show whether I can still win');
  await expect(page.locator('.indicator')).toHaveText('Winnable');
  await expect(page.locator('.notice, [data-hint]')).toHaveCount(0);
});

test('hints that do not peek claim no win, and do not give a lost game away', async ({ game }) => {
  await game.open(NEVER);
  await game.choose('Hints that do not peek');
  await game.tool('Hint').click();
  await expect(game.notice).toContainText('from the cards you have seen');
});

test(
  'in a lost game the hint says so, and goes back to the last winnable position',
  USUAL,
  async ({ game }) => {
    await game.open(LOST_AT_ONCE);
    await game.tool('Hint').click();
    await expect(game.notice).toContainText(
      'can no longer be won. You could still win 3 moves ago',
    );
    await game.button('Go back there').click();
    game.record.moves = [];
    await game.expectMoves();
    await expect(game.notice).toContainText('Leads to a win');
  },
);

test('the indicator tells winnable, no longer and never apart', async ({ game, page }) => {
  const indicator = page.locator('.indicator');
  await game.open({ deal: 99 });
  await expect(indicator).toHaveCount(0);
  await game.choose('Show whether I can still win');
  await expect(indicator).toHaveText('Winnable');
  await game.pressCard('6H');
  await expect(indicator).toHaveText('No longer winnable');
  await game.tool('Undo').click();
  await expect(indicator).toHaveText('Winnable');
  await game.open(NEVER);
  await expect(indicator).toHaveText('Never was winnable');
  await game.tool('Hint').click();
  await expect(game.notice).toContainText('This deal could never be won');
});

test(
  'Show me plays, pauses and steps, and leaves the game as it was',
  USUAL,
  async ({ game, page }) => {
    await game.open({ ...WINS[0], moves: WINS[0].moves.slice(0, 30) });
    await game.menu('Show me');
    await expect(page.getByRole('dialog')).toContainText('will never count as a win');
    await game.button('Just a hint').waitFor();
    expect(await game.storedGames()).toMatchObject([{ sawSolution: false }]);
    await game.button('Show me').click();
    await expect(game.figure('moves')).not.toHaveText('30');
    await game.tool('Pause').click();
    const paused = Number(await game.figure('moves').textContent());
    await game.tool('Step').click();
    await expect(game.figure('moves')).toHaveText(`${paused + 1}`);
    await game.tool('Back').click();
    await expect(game.figure('moves')).toHaveText(`${paused}`);
    await page.getByRole('slider').press('End');
    await expect(page.locator('[data-in^="f"]')).toHaveCount(52);
    await expect(game.winDialog).toHaveCount(0);
    await game.tool('Close').click();
    await game.expectMoves();
    expect(await game.storedGames()).toMatchObject([
      { played: 30, outcome: 'open', sawSolution: true },
    ]);
  },
);

test('a hint keeps its aim in view, and a nudge comes before the move', async ({ game, page }) => {
  const draws = (count) => Array(count).fill('draw');
  const moves = [
    '5D-f',
    '8H-t2',
    ...draws(12),
    'redeal',
    ...draws(4),
    '7C-t2',
    ...draws(4),
    '6S-f',
    ...draws(4),
    'redeal',
    ...draws(3),
  ];
  await game.open({ deal: 7, moves }, { settings: { nudge: 'aim' } });
  await game.tool('Hint').click();
  await expect(game.notice).toContainText('Two moves to free a column for the reserve’s 9♣');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await game.button('Show the move').press('Enter');
  await expect(game.notice).toContainText('Why not 7♦ to column 3? It buries the 8♠');
  await game.button('Do it').press('Enter');
  await expect(page.locator('.card[data-hint="from"]')).toHaveCount(1);
  await game.button('Do it').press('Enter');
  await expect(game.button('Next move')).toBeVisible();
  await expect(game.notice).toContainText('the reserve’s 9♣');
  await page.keyboard.press('Escape');
  await expect(game.notice).toHaveCount(0);
});
