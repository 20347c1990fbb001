import { PUZZLES } from '../../src/games/canfield/puzzles.ts';
import { finger, playByDrag } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('after a wrong move, a hint says that it undoes it', async ({ game, page }) => {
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

  await page.reload();
  game.record = own;
  await game.expectMoves();
  await game.menu('Puzzles');
  await expect(page.getByRole('dialog')).toContainText(`1 of ${PUZZLES.length} solved`);
  expect(await game.storedGames()).toMatchObject([{ deal: 1, hints: 0 }]);
});
