import { PUZZLES } from '../../src/games/canfield/puzzles.ts';
import { finger, playByDrag } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

test.use(PHONE);

test('after a wrong move, a hint says that it undoes it', USUAL, async ({ game, page }) => {
  await game.open({ deal: 1 });
  await game.menu('Puzzles');
  await game.button('Next puzzle').press('Enter');
  await expect(game.notice).toContainText('1 of 64. Play the reserve’s 8♠. It takes 2 card moves');
  await page.locator('[data-strip-card="2H"]').press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(game.notice).toContainText('From the start, it takes 2 card moves');
  await page.keyboard.press('h');
  await expect(game.notice).toContainText('Look for the 9♦ in the stock');
  await expect(game.notice).toContainText('Your other moves are undone');
});

test('a puzzle outlasts Esc on a card, a second hint, a reload and another language', async ({
  game,
  page,
}) => {
  const [puzzle] = PUZZLES;
  await game.open({ deal: 1 });
  await game.menu('Puzzles');
  await game.button('Next puzzle').press('Enter');
  await page.locator('[data-strip-card="9D"]').press('Enter');
  game.record = structuredClone(puzzle);
  const turns = puzzle.answer.findIndex((move) => move.startsWith('9D'));
  await game.expectMoves(...puzzle.answer.slice(0, turns));

  await page.locator('[data-pile="waste"]').press('Enter');
  await expect(game.card('9D')).toHaveClass(/chosen/);
  await page.keyboard.press('Escape');
  await expect(game.card('9D')).not.toHaveClass(/chosen/);
  await game.tool('Hint').press('Enter');
  await game.tool('Hint').press('Enter');
  await expect(game.notice).toContainText(/Look at the 9♦.*will not count as solved/);

  await page.reload();
  await expect(game.notice).toContainText('1 of 64');
  await game.expectMoves();
  await page.goto(new URL(`de/${new URL(page.url()).search}`, page.url()).href);
  await expect(game.notice).toContainText('1 von 64');
  const touch = await finger(game);
  for (const move of puzzle.answer.slice(turns)) await playByDrag(game, touch, move);
  await expect(game.notice).toContainText('Gelöst');

  await game.visit('?deal=7');
  await expect(game.figure('deal')).toHaveText(/\b7$/);
  await expect(page.locator('.exercise')).toHaveCount(0);
});

test('a puzzle counts if it is solved, not if it is shown, and the game waits', async ({
  game,
  page,
}) => {
  const [first, second] = PUZZLES;
  await game.open({ deal: 1, moves: ['draw'] });
  const own = game.record;
  await game.menu('Puzzles');
  await game.button('Next puzzle').press('Enter');
  game.record = structuredClone(first);
  await game.expectMoves();
  const touch = await finger(game);
  for (const move of first.answer) {
    if (game.describe(move)) await playByDrag(game, touch, move);
    else await page.keyboard.press('d').then(() => game.expectMoves(move));
  }
  await expect(game.notice).toContainText('Solved!');

  await game.button('Next puzzle').press('Enter');
  await expect(game.figure('deal')).toContainText(`${second.deal}`);
  await game.tool('Answer').press('Enter');
  await game.playAnswer();
  await expect(game.notice).toContainText('That is the answer');

  // A reload is no way to have it count.
  await page.reload();
  await expect(game.notice).toContainText('That is the answer');
  await game.tool('Close').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(`1 of ${PUZZLES.length} solved`);
  await page.reload();
  game.record = own;
  await game.expectMoves();
  expect(await game.storedGames()).toMatchObject([{ deal: 1, hints: 0 }]);
});
