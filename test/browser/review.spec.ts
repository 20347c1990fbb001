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
  await expect(review).toContainText(/Accuracy: \d+%\. A win was there until move 23/);
  await expect(review).toContainText('The careful player is simulated');
  await expect(page.locator('.chance-graph')).toContainText(/100%50%0%Move20/);
  await press('Mistake: move 23');
  await expect(review).toContainText(
    /A mistake: a chance of [345]\d%, not [78]\d%\. Move 23: 6♥ to column 1/,
  );
  await expect(review).toContainText('It shifts the threes, so the Q♠ no longer comes up');
  await expect(page.locator('[data-hint="mistake"]')).toHaveAttribute('data-card', '6H');
  await press('Read all of it');
  await expect(page.locator('.chance-graph')).toBeVisible();
  await expect(review.getByRole('img', { name: /^Before.*Queen of Spades/i })).toBeVisible();
  await expect(review.getByRole('img', { name: /^After(?!.*Queen of Spades)/i })).toBeVisible();

  await press('Try again');
  await game.pressCard('6H', 'tap');
  await expect(game.notice).toContainText('Not that way');
  await page.reload();
  await expect(game.notice).toContainText('Not that way');
  await press('Start again');
  await page.keyboard.press('Escape');
  await reviewOn(page);
  await press('Mistake: move 23');
  await press('Next');
  await expect(review).toContainText(/Bad luck.*You could not have known/);
  await press('Summary');
  await expect(review).toContainText('Accuracy');
  await game.tool('Close').press('Enter');
  await game.expectMoves();

  await game.menu('Puzzles');
  await page.getByRole('button', { name: 'Your own mistakes' }).press('Enter');
  for (const card of ['QS', '4D', 'JC']) {
    await page.locator(`[data-strip-card="${card}"]`).press('Enter');
    await game.pressCard(card, 'tap');
    await page.locator(`[data-strip-card="${card}"]`).waitFor({ state: 'detached' });
  }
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
  await game.button('Mistake: move 23').press('Enter');
  await expect(page.locator('.strip')).toBeHidden();
  await expect.poll(async () => (await game.card('7C').boundingBox()).width).toBeGreaterThan(35);
  await game.button('Try again').press('Enter');
  await expect(page.locator('.strip')).toBeVisible();
});

test('a look through the stock is never called a wrong try', async ({ game, page }) => {
  await game.open(THROWN_AWAY);
  await game.menu('Review');
  await game.button('Mistake: move 23').tap();
  await game.button('Try again').press('Enter');
  for (let turns = 0; turns < 12; turns++) {
    await page.keyboard.press('d');
    await expect(page.locator('.exercise')).toHaveAttribute('data-judgement', 'open');
  }
});

test('a harmful move that followed on from the player’s own is called automatic', async ({
  game,
  page,
}) => {
  const turns = THROWN_AWAY.moves.map((move) => [move]);
  turns.splice(21, 2, THROWN_AWAY.moves.slice(21, 23));
  await game.open(THROWN_AWAY, { saved: { turns, played: turns.length } });
  await game.menu('Review');
  await game.button('Mistake: move 23').tap();
  await expect(await reviewOn(page)).toContainText('Move 23, made automatically: 6♥ to column 1');
});

test('play goes on from any point of a review', async ({ game, page }) => {
  await game.open(THROWN_AWAY);
  await game.button('Review').tap();
  await game.button('Mistake: move 23').tap();
  await game.tool('Play from here').press('Enter');
  game.record.moves.length = 22;
  await game.expectMoves();
  await page.keyboard.press('d');
  await game.expectMoves('draw');
});

test('a way on can be tried, outlasts a reload, and has a reason for each step', async ({
  game,
  page,
}) => {
  await game.open({ deal: 62708, moves: [...Array(5).fill('draw'), 'QD-t3'] });
  await game.menu('Review');
  const review = await reviewOn(page);
  await expect(review).toContainText(
    /The game can still be won\. A careful player’s chance is now/,
  );
  await game.button('A way on').press('Enter');
  await expect(review).toContainText('three moves would free a column for the reserve’s A♠');
  await game.button('Try again').press('Enter');
  await page.reload();
  await expect(game.notice).toContainText('Find a way on');
  await game.tool('Answer').press('Enter');
  for (const reason of [
    'Starts the foundation of diamonds',
    'Starts the foundation of clubs',
    'Frees a column',
  ]) {
    await expect(game.notice).toContainText(reason);
    await game.button('Do it').press('Enter');
  }
  await expect(game.notice).toContainText('That is the answer');
  await game.button('Back to the review').press('Enter');
  await reviewOn(page);
  await game.tool('Close').press('Enter');
  await game.expectMoves();
  await game.menu('Puzzles');
  await expect(page.getByRole('button', { name: 'Your own mistakes' })).toBeDisabled();
});

test('two idle passes through the stock bring the offer of a hint', async ({ game, page }) => {
  const pass = Array(12).fill('draw');
  await game.open({ deal: 4, moves: [...pass, 'redeal', ...pass.slice(1)] });
  await expect(game.button('Get a hint')).toBeHidden();
  await page.keyboard.press('d');
  await game.button('Get a hint').tap();
  await game.button('Do it').waitFor();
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
