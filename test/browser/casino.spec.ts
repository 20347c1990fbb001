import { expectAccessible } from './axe.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { GamePage } from './game-page.ts';
import { expectTiles, NEARLY_WON, winTwice } from './records-page.ts';

const STAKED = { saved: { mode: 'casino' } };
const TWO_UP = { deal: 1, moves: ['JH-f'] };

const expectBankroll = ({ page }, sum) => expect(page.locator('.purse dd')).toHaveText(sum);

test(
  'a deck is paid for as it is dealt, and no reload dodges that or pays twice',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 });
    await game.menu('Casino');
    await expectBankroll(game, '$0');
    await game.button('Deal for $50').click();
    await expect(game.figure('bankroll')).toHaveText('−$50');
    const dealt = await game.shown();

    await game.visit();
    await expect.poll(() => game.shown()).toEqual(dealt);
    await game.tool('Cash out').click();
    await expectBankroll(game, '−$50');
    await game.button('Cash out $5').click();
    await expectBankroll(game, '−$45');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
      'Your last deal paid $5 for 1 card: $45 less than the deck cost.',
    );

    await game.visit();
    await game.tool('Casino').click();
    await expectBankroll(game, '−$45');
    await expectTiles(game, 1, 0, 0);
    await expect(page.getByRole('button', { name: /Cash out/ })).toHaveCount(0);
    await expectAccessible(game, 'dialog');
  },
);

test('there is no undo, hint, indicator or deal number while a deal is at stake', async ({
  game,
  page,
}) => {
  await game.open(TWO_UP, { ...STAKED, settings: { indicator: true } });
  for (const tool of ['Undo', 'Hint']) await expect(game.tool(tool)).toBeDisabled();
  for (const key of ['z', 'Control+z', 'h', 'd']) await page.keyboard.press(key);
  await game.expectMoves('draw');
  await expect(page.locator('.indicator')).toHaveCount(0);
  await game.tool('Menu').click();
  for (const item of ['Show me', 'Review', 'Share']) await expect(game.button(item)).toBeDisabled();
  await game.button('Statistics').click();
  await game.button('Past games').click();
  await expect(page.getByRole('listitem')).toHaveText(/^Still open .* Casino deal\s*Continue$/);
  expect(await game.storedGames()).toMatchObject([{ hints: 0, undos: 0 }]);
});

test('a deal left for a link stays paid for, and is taken up or cashed out later', async ({
  game,
}) => {
  await game.open(TWO_UP, STAKED);
  await game.visit('?deal=2');
  await game.menu('Casino');
  await expectBankroll(game, '−$50');
  await game.button('Keep playing').click();
  await game.expectMoves();

  await game.visit('?deal=2');
  await game.menu('Casino');
  await game.button('Cash out $10').dblclick();
  await game.visit();
  await expect(game.figure('deal')).toHaveText('Deal 2');
  expect(await game.storedResults()).toMatchObject([{ mode: 'casino', outcome: 'lost', cards: 2 }]);
});

test('a new game cashes out the deal, and playing on in another tab earns nothing', async ({
  game,
  page,
  site,
}) => {
  await game.open(TWO_UP, STAKED);
  const other = new GamePage(await page.context().newPage(), site);
  await other.visit();
  await game.tool('New game').click();
  await page.getByRole('dialog').locator('[type="submit"]').click();
  await other.tool('Casino').waitFor();
  await other.page.keyboard.press('d');
  await expect(other.notice).toContainText('practice');
  await other.menu('Casino');
  await expectBankroll(other, '−$40');
  await expectTiles(other, 1, 0, 0);
});

test('a win pays once, even if it is undone and won again', async ({ game }) => {
  await game.open(NEARLY_WON, STAKED);
  await winTwice(game);
  await game.menu('Casino');
  await expectBankroll(game, '+$210');
  await expectTiles(game, 1, 1, 1);
});
