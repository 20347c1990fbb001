import { expectAccessible } from './axe.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { sample, setUpOn } from './set-up-page.ts';

test.use(PHONE);

const QUIET = { settings: { 'guide:canfield': 'off' } };
const TWO_WAYS = 'Foundations: KC KD TH TS\nCells:\nKH  QH  JH\nKS  QS  JS';

test('a text that could be rows or columns is shown both ways, to choose from', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1 }, QUIET);
  await setUpOn(game).paste(TWO_WAYS);
  await expect(page.getByRole('heading', { name: 'Which is your table?' })).toBeFocused();
  await expect(page.locator('.readings .miniature')).toHaveCount(2);
  await expectAccessible(game, 'dialog');
  await game.button('Back').click();
  await expect(page.getByRole('textbox')).toHaveValue(TWO_WAYS);
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await game.button('Each line is a row').click();
  await expect.poll(() => game.shown()).toMatchObject({ t1: 'KH KS', t2: 'QH QS', t3: 'JH JS' });
});

test(
  'a base that only a count of unseen cards tells is shown first',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1 }, QUIET);
    await setUpOn(game).paste(
      'Canfield\nFoundations: 7H\nReserve: 11 cards, top 5S\nStock: 34 cards\n9D\nKC\n3S\nQD',
    );
    await expect(page.getByRole('heading', { name: 'Is this your table?' })).toBeFocused();
    await expect(page.locator('.readings small')).toHaveText(/5♥.*6♥.*7♥/);
    await page.locator('.readings button').click();
    await expect.poll(() => game.shown()).toMatchObject({ t1: '9D', t4: 'QD' });
  },
);

test('rows, another game, a deal number and a link are pasted', async ({ game }) => {
  await game.open({ deal: 1 }, QUIET);
  for (const [text, shown] of [
    [sample('rows-midgame.txt'), { t7: '6S', t8: '5H 3H 3C 7S 7D 6C' }],
    [sample('solvitaire-klondike-capitals.json'), { t1: 'JD', t2: '## 8D' }],
    ['FreeCell #617', { t8: 'AH KH TC JS 2S QH' }],
    ['https://example.org/?deal=1#moves=draw', { waste: '8H 3C 5D' }],
  ] as const) {
    await setUpOn(game).paste(text);
    await expect.poll(() => game.shown()).toMatchObject(shown);
  }
});
