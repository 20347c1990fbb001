import { puzzles } from '../../dist/node/index.js';
import { cardName } from '../../src/text/say.ts';
import { fixture } from '../unit/wins.ts';
import { DataPage } from './data-page.ts';
import { finger, pause, playByDrag } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

test.use(PHONE);

const IN_CANFIELD = await puzzles();
const IN_FREECELL = await puzzles({ game: 'freecell' });

const cell = (page, number) => page.getByRole('button', { name: `Puzzle ${number},` });
const list = (page, name) => page.getByRole('combobox', { name });
const storedTries = async (game) =>
  (await game.stored('state')).find((value) => value.tries)?.tries;

/** Opens a game's first puzzle from the grid. */
async function pickFirst(game, [puzzle]) {
  await cell(game.page, 1).press('Enter');
  game.record = structuredClone(puzzle);
  await game.expectMoves();
  return puzzle;
}

test(
  'another game’s puzzle tells of a spoiling move, and is then solved',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 });
    await game.menu('Puzzles');
    await list(page, 'Game').selectOption('freecell');
    const { deal, answer, rating } = await pickFirst(game, IN_FREECELL);
    await expect(game.notice).toContainText(`${rating}. Have 2 free cells at once. You have 3`);
    const touch = await finger(game);
    await playByDrag(game, touch, '4S-c1');
    await expect(game.notice).toContainText(/Not that way.*cell.*8♣/);
    await game.notice.getByRole('button', { name: 'Undo' }).press('Enter');
    game.record.moves.pop();
    for (const move of answer) await playByDrag(game, touch, move);
    await expect(game.notice).toContainText('Solved!');

    await game.tool('Close').press('Enter');
    await expect(cell(page, 1)).toHaveAccessibleName(`Puzzle 1, rated ${rating}, solved`);
    expect(await storedTries(game)).toMatchObject([
      { game: 'freecell', deal, isUnaided: false, isSolved: true },
    ]);
  },
);

test('the grid opens on the game on the table, keeps to a theme and follows the arrows', async ({
  game,
  page,
}) => {
  const kings = await puzzles({ game: 'klondike', theme: 'king' });
  await game.open({ game: 'klondike', deal: 1 });
  await game.menu('Puzzles');
  await list(page, 'Theme').selectOption('king');
  await expect(page.locator('.puzzle-grid small')).toHaveText(
    kings.map(({ rating }) => `${rating}`),
  );
  const { width, height, x } = await cell(page, 1).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await cell(page, 1).press('ArrowDown');
  expect((await page.locator(':focus').boundingBox()).x).toBe(x);
  await expect(cell(page, 1)).not.toBeFocused();
  await page.keyboard.press('Enter');

  const dealt = new Set();
  for (const _ of [1, 2, 3]) {
    await expect(game.notice).toContainText('A King for the gap');
    const deal = await game.figure('deal').textContent();
    dealt.add(deal);
    await game.tool('Skip').press('Enter');
    await expect(game.figure('deal')).not.toHaveText(deal);
  }
  expect(dealt.size).toBe(3);
  expect(await storedTries(game)).toBeUndefined();
  await game.tool('Close').press('Enter');
  await expect(list(page, 'Theme')).toHaveValue('king');
});

test('turning is free, a later move does not hide the spoiling one, and a hint undoes both', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1 }, { settings: { sendUp: true, fillGaps: true } });
  await game.menu('Puzzles');
  await pickFirst(game, IN_CANFIELD);
  await page.locator('[data-strip-card="JD"]').press('Enter');
  await game.expectMoves('draw');
  await expect(game.notice).toContainText('Play the reserve’s 9♠. You have 3 card moves');
  await playByDrag(game, await finger(game), 'JD-f');
  await expect(game.notice).toContainText(/Not that way.*5♠/);
  await pause(page);
  await page.keyboard.press('d');
  await page.reload();
  await expect(game.notice).toContainText(/You played: J♦.*5♠/);
  await game.tool('Hint').press('Enter');
  await expect(game.notice).toContainText('Look for the 5♠ in the stock');
  await expect(game.notice).toContainText('Your other moves are undone');
});

test('a puzzle outlasts Esc on a card, a second hint, a reload and another language', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1 });
  await game.menu('Puzzles');
  const { answer, rating } = await pickFirst(game, IN_CANFIELD);
  await page.locator('[data-strip-card="5S"]').press('Enter');
  const turns = answer.findIndex((move) => move.startsWith('5S'));
  await game.expectMoves(...answer.slice(0, turns));

  await page.locator('[data-pile="waste"]').press('Enter');
  await expect(game.card('5S')).toHaveClass(/chosen/);
  await page.keyboard.press('Escape');
  await expect(game.card('5S')).not.toHaveClass(/chosen/);
  await game.tool('Hint').press('Enter');
  await game.tool('Hint').press('Enter');
  await expect(game.notice).toContainText(/Look at the 5♠.*will not count as solved/);

  await page.reload();
  await expect(game.notice).toContainText(`rated ${rating}`);
  await game.expectMoves();
  await page.goto(new URL(`de/${new URL(page.url()).search}`, page.url()).href);
  await expect(game.notice).toContainText(`Wertung ${rating}`);
  const touch = await finger(game);
  for (const move of answer.slice(turns)) await playByDrag(game, touch, move);
  await expect(game.notice).toContainText('Gelöst');
  await expect.poll(() => storedTries(game)).toMatchObject([{ isUnaided: false, isSolved: true }]);

  await game.visit('?deal=7');
  await expect(game.figure('deal')).toHaveText(/\b7$/);
  await expect(page.locator('.exercise')).toHaveCount(0);
});

test('a puzzle counts if it is solved, not if it is shown, and the game waits', async ({
  game,
  page,
}) => {
  await game.open({ game: 'freecell', deal: 1, moves: ['6S-c1'] });
  const own = game.record;
  await game.menu('Puzzles');
  await game.button('Next puzzle').press('Enter');
  const [first, second] = IN_FREECELL;
  game.record = structuredClone(first);
  await game.expectMoves();
  const touch = await finger(game);
  for (const move of first.answer) await playByDrag(game, touch, move);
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
  await expect(page.getByRole('dialog')).toContainText(`1 of ${IN_FREECELL.length} solved`);
  expect(await storedTries(game)).toMatchObject([
    { deal: first.deal, isUnaided: true, isSolved: true },
    { deal: second.deal, isUnaided: false, isSolved: false },
  ]);
  await page.reload();
  game.record = own;
  await game.expectMoves();
  expect(await game.storedGames()).toMatchObject([{ deal: 1, hints: 0 }]);
});

test('a Crescent puzzle shows the cards that its piles would cover', async ({ game, page }) => {
  await game.open({ game: 'crescent', deal: 1 });
  await game.menu('Puzzles');
  const { answer } = await pickFirst(game, await puzzles({ game: 'crescent' }));
  const [pile, { cards }] = Object.entries(game.position().piles).find(
    ([id, each]) => id[0] === 't' && each.cards.length > each.faceDown + 1,
  );
  await expect(game.pile(pile)).toHaveAccessibleName(
    new RegExp(cards.slice(-2).map(cardName).join(', ')),
  );
  const touch = await finger(game);
  for (const move of answer) await playByDrag(game, touch, move);
  await expect(game.notice).toContainText('Solved!');
  await game.tool('Close').press('Enter');
  await page.keyboard.press('Escape');
  await expect(game.pile('t1')).toHaveAccessibleName(/6 cards/);
});

test('a withdrawn puzzle still counts, and a mistake in a set-up game comes back', async ({
  game,
  page,
}) => {
  const data = new DataPage(game);
  await game.visit();
  await data.open();
  await data.pick(fixture('backup-v3.json'));
  await data.confirm();
  await game.visit();
  await game.menu('Puzzles');
  await expect(page.getByRole('dialog')).toContainText(`3 of ${IN_CANFIELD.length + 1} solved`);
  await game.button('Your own mistakes').press('Enter');
  await expect(game.notice).toContainText('Find a better way');
  await page.reload();
  await game.tool('Answer').press('Enter');
  await game.playAnswer();
  await expect(game.card('AH')).toHaveAttribute('data-in', 'fH');
});
