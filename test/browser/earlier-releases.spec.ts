// What release fe78910 left in a browser, and what it exported, after a player had used every game.
import { fixture } from '../unit/wins.ts';
import { DataPage } from './data-page.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { expectTiles } from './records-page.ts';

const { shown, stored } = JSON.parse(fixture('pins/profile-fe78910.json'));

const cardsShowing = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map(({ dataset }) => `${dataset.in}:${dataset.card}`).join(' '));

async function expectRecords(game) {
  await expect(game.page.locator('html')).toHaveAttribute('data-felt', 'plum');
  await game.menu('Statistics');
  await expectTiles(game, ...shown.statistics);
  await game.page.keyboard.press('Escape');
  await game.menu('Casino');
  await expect(game.page.locator('.purse dd')).toHaveText(shown.bankroll);
}

async function expectTables(game, names) {
  for (const name of names) {
    await game.visit(`?game=${name}`);
    expect(await cardsShowing(game.page), name).toBe(shown.tables[name]);
  }
}

test.describe('its profile', () => {
  test.use({
    storageState: ({ site }, use) =>
      use({ cookies: [], origins: [{ origin: new URL(site).origin, ...stored }] }),
  });

  test('opens with every table, result and setting', USUAL, async ({ game }) => {
    await expectTables(game, Object.keys(shown.tables));
    await expect(game.tool('Redo')).not.toHaveAttribute('aria-disabled');
    await expectRecords(game);
    expect(await game.stored('damaged')).toEqual([]);
  });
});

test('its backup is imported whole', async ({ game, page }) => {
  const data = new DataPage(game);
  await game.visit();
  await data.open();
  await data.pick(fixture('pins/backup-fe78910.json'));
  await data.confirm();
  await page.keyboard.press('Shift');
  await data.button('Continue that game').click();
  await expect.poll(() => cardsShowing(page)).toBe(shown.tables.canfield);
  await expectRecords(game);
  await expectTables(game, Object.keys(shown.tables));
  expect(await game.stored('damaged')).toEqual([]);
});
