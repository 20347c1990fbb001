import { gameAt, givenUp, HEADING, textOf, textWith, WIN } from '../unit/backup/samples.ts';
import { expectAccessible } from './axe.ts';
import { DataPage } from './data-page.ts';
import { devtoolsOf, mouse, playByDrag } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { GamePage } from './game-page.ts';
import { addGames } from './records-page.ts';

const everything = (game) =>
  Promise.all(
    ['games', 'results', 'settings', 'state', 'damaged'].map((name) => game.stored(name)),
  );

test('wins, the bankroll, settings and the game in play move to a new device', async ({
  game,
  browser,
  site,
}) => {
  const nearlyWon = { ...WIN, moves: WIN.moves.slice(0, -1) };
  await game.open(nearlyWon, { saved: { mode: 'casino' }, settings: { tap: 'choose' } });
  await playByDrag(game, mouse(game), WIN.moves.at(-1));
  await game.winDialog.waitFor();
  await game.visit('?deal=1');
  await game.page.keyboard.press('d');
  const old = new DataPage(game);
  await old.open();
  const file = await old.download();

  const context = await browser.newContext(PHONE);
  const phone = new GamePage(await context.newPage(), site);
  const data = new DataPage(phone);
  await phone.visit();
  await data.open();
  const untouched = await everything(phone);
  await data.pick(file);
  await expect
    .poll(() => data.figures())
    .toEqual({
      'Games won': '1',
      'Games still open': '1',
      Settings: '1',
      'Casino bankroll': '+$210',
    });
  await data.button('Cancel').click();
  expect(await everything(phone)).toEqual(untouched);

  await data.pick(file);
  await data.confirm();
  await data.button('Continue that game').click();
  phone.record = { deal: 1, moves: [] };
  await phone.expectMoves('draw');
  expect(await phone.storedResults()).toEqual(await game.storedResults());
  await phone.menu('Settings');
  await expect(phone.page.getByLabel('Let me tap where it goes')).toBeChecked();
  await phone.button('Done').click();

  await data.open();
  await expect.poll(() => data.figures()).toMatchObject({ Played: '1' });
  const imported = await everything(phone);
  await data.pick(file);
  await expect(data.dialog).toContainText('has nothing that is not here already');
  expect(await everything(phone)).toEqual(imported);
  await context.close();
});

test('the game on the table changes only if the player asks', USUAL, async ({ game }) => {
  await game.open({ ...WIN, moves: WIN.moves.slice(0, 3) });
  const data = new DataPage(game);
  const file = textWith(gameAt('earlier', 6), gameAt('other', 9, givenUp));
  await data.open();
  await data.pick(file);
  await data.confirm();
  await data.button('Done').click();
  await game.expectMoves();

  await data.open();
  await data.pick(file);
  await data.dialog.getByText('Update the game in play').click();
  await data.confirm();
  await game.expectMoves(...WIN.moves.slice(3, 6));
});

test('a bad file is refused in plain text, and a bad game is set aside', async ({ game }) => {
  await game.open({ deal: 1 });
  const data = new DataPage(game);
  await data.open();
  const before = await everything(game);
  for (const [file, message] of [
    ['<img src=x>', 'from <b>.json: line 1: expected a Canfield backup, not "<img src=x>"'],
    [JSON.stringify([{ ...HEADING, format: 4 }]), 'made by a newer version'],
    [textWith(gameAt('a'), gameAt('b')).slice(0, -50), 'stops short of its end'],
  ]) {
    await data.pick(file, '<b>.json');
    await expect(data.dialog.locator('.problem')).toContainText(message);
    await expect(data.dialog.locator('.problem')).toBeFocused();
  }
  expect(await everything(game)).toEqual(before);

  const faulty = gameAt('b', 3, { rules: '<i>vegas</i>' });
  await data.pick(textWith(gameAt('a'), faulty));
  await expect(data.dialog).toContainText('line 3: "<i>vegas</i>" is not a known rule set');
  await expectAccessible(game, 'dialog');
  await data.confirm();
  await data.button('Done').click();
  await data.open();
  await expect(data.dialog).toContainText('1 damaged record set aside');
  const [, record] = JSON.parse(await data.download('Export damaged records'));
  expect(record.damaged).toEqual(faulty);
});

test('with storage blocked, the games of this visit can still be exported', async ({ game }) => {
  await game.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await game.open({ deal: 1 });
  await game.page.keyboard.press('d');
  const data = new DataPage(game);
  await data.open();
  await expect(data.button('Import')).toBeDisabled();
  const games = JSON.parse(await data.download()).flatMap((entry) => entry.game ?? []);
  expect(games).toMatchObject([{ deal: 1, turns: [['draw']] }]);
});

test('an import that does not fit says so, and adds nothing', async ({ game, site }) => {
  // Before the first visit, since the browser remembers how much room it last found.
  const devtools = await devtoolsOf(game.page);
  const quota = { origin: new URL(site).origin, quotaSize: 200_000 };
  await devtools.send('Storage.overrideQuotaForOrigin', quota);
  await game.open({ deal: 1 });
  const data = new DataPage(game);
  await data.open();
  const before = await everything(game);
  const won = gameAt('');
  await data.pick(textWith(...Array.from({ length: 300 }, (_, id) => ({ ...won, id: `${id}` }))));
  await data.dialog.locator('footer').getByRole('button', { name: 'Import' }).click();
  await expect(data.dialog).toContainText('Nothing was imported: this device is out of space');
  expect(await everything(game)).toEqual(before);
});

test('the language moves too, unless one was chosen here', async ({ game, page }) => {
  const data = new DataPage(game);
  await game.open({ deal: 1, moves: ['draw'] });
  await page.evaluate(() => localStorage.setItem('canfield-language', 'fr'));
  await data.open();
  const file = await data.download();
  await data.pick(textOf({ settings: { language: 'de' } }));
  await expect(data.dialog).toContainText('has nothing that is not here already');
  await data.button('Back').press('Enter');

  await page.evaluate(() => localStorage.removeItem('canfield-language'));
  await data.pick(file);
  await expect.poll(() => data.figures()).toEqual({ Language: 'Français' });
  await data.confirm();
  await data.button('Done').press('Enter');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await game.expectMoves();
  await game.visit();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
});

test('on a small screen, Import has its warnings beside it', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ deal: 1 }, { settings: { largePrint: true } });
  await addGames(game, [gameAt('a', 3, givenUp)]);
  const data = new DataPage(game);
  await data.open();
  await data.pick(textWith(gameAt('a'), gameAt('b', 2), gameAt('c', 3, { rules: 'vegas' })));
  const warning = data.dialog.getByText(/replaces 1 loss.* 1 record is damaged/);
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expect(data.button('Import')).toBeInViewport({ ratio: 1 });
});
