import { THROWN_AWAY, WINS } from '../unit/wins.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

test.use(PHONE);

async function reviewOn(page) {
  await page.locator('.timeline[data-stage="done"]').waitFor();
  return page.getByRole('region', { name: 'Review' });
}

test('a lost game leads to a lesson, which comes back among the puzzles', async ({
  game,
  page,
}) => {
  const press = (name) => game.button(name).press('Enter');
  await game.open(THROWN_AWAY);
  await game.button('Review').tap();
  const review = await reviewOn(page);
  await expect(review).toContainText(
    /A mistake: your \d+% chance fell to \d+%\. Move 23: 6♥ to column 1/,
  );
  await expect(review).toContainText('It covers the 7♣, which could hold the 6♦');
  await expect(page.locator('[data-hint]')).toHaveAttribute('data-card', '6H');

  await press('Try again');
  await game.pressCard('6H', 'tap');
  await expect(game.notice).toContainText('Not that way');
  await page.reload();
  await expect(game.notice).toContainText('Not that way');
  await press('Start again');
  await page.keyboard.press('Escape');
  await reviewOn(page);
  await press('Next');
  await expect(review).toContainText(/Bad luck.*You could not have known/);
  await game.tool('Close').press('Enter');
  await game.expectMoves();

  await game.menu('Puzzles');
  await page.getByRole('button', { name: 'Your own mistakes' }).press('Enter');
  await page.locator('[data-strip-card="6D"]').press('Enter');
  await game.pressCard('6D', 'tap');
  await expect(game.notice).toContainText('Solved!');
  await press('Done');
  await expect(page.getByRole('button', { name: 'Your own mistakes' })).toBeDisabled();
  expect(await game.storedGames()).toMatchObject([{ played: THROWN_AWAY.moves.length }]);
});

test('on a short phone the strip gives way to a review, and returns for a try', async ({
  game,
  page,
}) => {
  await game.open(THROWN_AWAY, { settings: { strip: true, largePrint: true } });
  // It has given way already, to the dead end's notice.
  await page.locator('.strip').waitFor({ state: 'attached' });
  await expect(page.locator('.strip')).toBeHidden();
  await game.button('Review').press('Enter');
  await reviewOn(page);
  await expect(page.locator('.strip')).toBeHidden();
  await expect.poll(async () => (await game.card('7C').boundingBox()).width).toBeGreaterThan(40);
  await game.button('Try again').press('Enter');
  await expect(page.locator('.strip')).toBeVisible();
});

test('a try that only has to look through the stock is encouraged', async ({ game, page }) => {
  await game.open({ deal: 62708, moves: [...Array(5).fill('draw'), 'QD-t3'] });
  await game.menu('Review');
  await reviewOn(page);
  await game.button('Try again').tap();
  for (let left = 6; left >= 0; left--) {
    await page.keyboard.press('d');
    await expect(game.notice).toContainText(left > 0 ? 'Good so far' : 'Solved!');
  }
});

test('play goes on from any point of a review', async ({ game, page }) => {
  await game.open(THROWN_AWAY);
  await game.button('Review').tap();
  await reviewOn(page);
  await game.tool('Play from here').tap();
  game.record.moves.length = 22;
  await game.expectMoves();
  await page.keyboard.press('d');
  await game.expectMoves('draw');
});

test('a review of a game that is going well shows how to go on', async ({ game, page }) => {
  await game.open({ ...WINS[0], moves: WINS[0].moves.slice(0, 20) });
  await game.menu('Review');
  const review = await reviewOn(page);
  await page.getByRole('slider').press('End');
  await expect(review).toContainText(/A careful player still wins \d+% from here/);
  await game.button('Show me how').press('Enter');
  await game.button('Do it').waitFor();
  await game.expectMoves();
});

test(
  'a won game can be reviewed and tried another way, and stays won',
  USUAL,
  async ({ game, page }) => {
    await game.open(WINS[0]);
    await game.button('Review').tap();
    await page.getByRole('slider').press('Home');
    await game.tool('Step').press('Enter');
    await game.tool('Play from here').press('Enter');
    game.record.moves = [];
    await game.expectMoves('7H-f');
    await expect
      .poll(async () =>
        (await game.storedGames()).map(({ mode, outcome }) => [mode, outcome]).sort(),
      )
      .toEqual([
        ['practice', 'open'],
        ['standard', 'won'],
      ]);
  },
);
