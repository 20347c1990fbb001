import { WINS } from '../unit/wins.ts';
import { expect, test, USUAL } from './fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test(
  'a link carries a deal, or a game that opens as practice and keeps the one in play',
  USUAL,
  async ({ game, page }) => {
    const shared = { deal: 1, rules: 'any-suit', moves: ['JH-f', 'draw'] };
    await game.open(shared);
    await game.menu('Share');
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
      `${game.site}?deal=1&rules=any-suit`,
    );
    await page.getByRole('radio', { name: 'This game' }).check();
    await game.button('Copy link').click();
    await expect(page.getByRole('dialog')).toContainText('Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.keyboard.press('Escape');
    await page.keyboard.press('d');
    await game.expectMoves('draw');

    await page.goto(link);
    await expect(game.notice).toContainText('Your game on deal 1 is kept');
    await expect(game.figure('level')).toHaveText('Practice');
    game.record = { ...shared };
    await game.expectMoves();
    await game.button('Go back').click();
    await game.expectMoves('draw');
    expect(await game.storedResults()).toMatchObject([{ id: 'earlier', outcome: 'open' }]);
  },
);

test('a shared win can be reviewed, and is not the player’s own', async ({ game }) => {
  const [{ deal, rules, moves }] = WINS;
  await game.visit(`?deal=${deal}&rules=${rules}#moves=${moves.join('.')}`);
  await expect(game.notice).toContainText('This win was shared with you');
  await game.menu('Review');
  await expect(game.notice).toContainText(/Accuracy: \d+%\. You won/, { timeout: 30_000 });
  expect(await game.storedResults()).toEqual([]);
});

test('a link with a bad move says which, and changes nothing', async ({ game }) => {
  await game.open({ deal: 4, moves: ['draw'] });
  await game.visit('?deal=1#moves=JH-f.9H-f');
  await expect(game.notice).toContainText('move 2: 9H-f is not allowed');
  await game.expectMoves();
});
