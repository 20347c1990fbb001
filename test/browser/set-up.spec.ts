import { dealLayout, view } from '../../dist/node/index.js';
import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { sample, setUpOn } from './set-up-page.ts';

test.use(PHONE);

const QUIET = { settings: { 'guide:canfield': 'off' } };

test('a FreeCell deal is tapped in, over a reload, and then coached, saved and shared', async ({
  game,
  page,
}) => {
  const setUp = setUpOn(game, 'tap');
  const { tableau } = dealLayout(617, { game: 'freecell' });
  const cards = tableau.flat();
  await game.open({ deal: 1 }, QUIET);
  await setUp.begin('A fresh deal', 'FreeCell');
  await setUp.pick(cards.slice(0, 9), 'KS');
  await expect.poll(async () => JSON.stringify(await game.stored('state'))).toContain('KS');
  await page.reload();
  await game.tool('Undo').click();
  await expect(setUp.prompt).toContainText('Column 2: pick card 3 of 7');
  await setUp.pick(cards.slice(9, -1));
  await expect(setUp.prompt).toContainText('all cards are placed');
  await game.tool('Play').press('Enter');
  await game.button('Can it be won?').click();
  await expect(game.notice).toContainText('Leads to a win');
  await game.button('Do it').click();
  const played = await game.shown();

  await expect
    .poll(async () => (await game.storedGames()).find(({ position }) => position)?.played)
    .toBe(1);
  await page.reload();
  await expect.poll(() => game.shown()).toEqual(played);
  await game.menu('Share');
  await page.getByRole('radio', { name: 'This game' }).check();
  const link = await page.getByRole('textbox').inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(game.notice).toContainText('was shared with you');
  expect(await game.shown()).toEqual(played);
  expect(await game.storedResults()).toEqual([]);
});

test('with real cards, the coach gives a chance and the page asks what turns up', async ({
  game,
  page,
}) => {
  const setUp = setUpOn(game, 'tap');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(
    { deal: 1 },
    { settings: { 'guide:canfield': 'off', sendUp: true, fillGaps: true, strip: true } },
  );
  await setUp.begin('A fresh deal');
  await setUp.pick('JD', '2C', '9H', 'JH', 'KH', 'AH');
  await game.tool('Play').press('Enter');
  await game.button('Can it be won?').click();
  await expect(game.notice).toContainText(/A careful player wins \d+%/);

  // The assists fill the gap from the reserve, and must then wait for its next card's name.
  await game.pressCard('JH', 'tap');
  await expect(setUp.prompt).toHaveText('Reserve: Which card has turned up?');
  await expect(page.locator('[data-card]')).toHaveCount(6);
  await setUp.pick('6D');
  await game.button('Change').click();
  await setUp.pick('QD');
  await game.settled();
  await game.pressCard('QD', 'tap');
  await expect(page.locator('[data-card="QD"]')).toHaveAttribute('data-in', 'fD');
  await page.waitForTimeout(300);
  await page.reload();
  await setUp.pick('8D');
  await game.settled();
  const { x, y } = await game.centreOf('stock');
  await page.touchscreen.tap(x, y);
  await expect(setUp.prompt).toContainText('Which of these 3 cards was turned first?');
  await setUp.pick('8H', '3C', '5D');
  await expect.poll(async () => (await game.shown()).waste).toBe('8H 3C 5D');
  await game.menu('Review');
  await expect(page.locator('.caption')).toContainText(/\d+%/, { timeout: 30_000 });
});

test('in German, Crescent has its own names and letters, and a card named twice is corrected', async ({
  game,
  page,
}) => {
  const setUp = setUpOn(game, 'tap');
  await game.open({ deal: 1 }, QUIET);
  await setUp.begin('A fresh deal', 'Crescent');
  await page.goto(`${game.site}de/${new URL(page.url()).search}`);
  await expect(setUp.prompt).toContainText('Stapel 1');
  for (const key of 'bhdd') await page.keyboard.press(key);
  await expect
    .poll(() => game.shown())
    .toMatchObject({ t1: '## ## ## ## ## JH', t2: '## ## ## ## ## QD' });

  await game.visit(
    `#position=base-Q_foundations-0.0.QH.0_tableau-9D.KH.3S.QD_reserve-${'X'.repeat(12)}AS_stock-${'X'.repeat(34)}&moves=draw`,
  );
  await setUp.pick('9C', '7H', '9D');
  await expect(setUp.prompt).toContainText('You have entered the 9♦ already');
  await game.tool('Correct').press('Enter');
  await expect(setUp.prompt).toContainText('Column 1: you had the 9♦ here');
  await setUp.pick('9H');
  await game.tool('Play').press('Enter');
  await expect(game.notice).toContainText('your moves are kept');
  await page.reload();
  await expect.poll(() => game.shown()).toMatchObject({ t1: '9H', waste: '9C 7H 9D' });
});

test('a pasted fault is shown on its cards, and can be put right', async ({ game, page }) => {
  const setUp = setUpOn(game);
  await game.open({ deal: 1 }, QUIET);
  await setUp.paste('<b>hello</b>');
  await expect(page.getByRole('alert')).toContainText('"<b>hello</b>"');
  await page.locator('[type="file"]').setInputFiles({
    name: 'board.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(
      `\uFEFF${sample('midgame-freecell.board').replace(': KS', ': JS')}`,
      'utf16le',
    ),
  });
  await expect(setUp.prompt).toContainText('J♠ appears twice and K♠ is missing');
  await expect(page.locator('.card[data-fault]')).toHaveCount(2);
  await setUp.pick('KS');
  await expect(page.locator('.card[data-fault]')).toHaveCount(0);
  await game.tool('Play').press('Enter');
  await game.menu('Show me');
  await expect(game.tool('Play from here')).toBeVisible();
});

test('the game on the table can be edited by keyboard, and is kept as an aided one', async ({
  game,
  page,
}) => {
  await game.open({ deal: 1, moves: ['draw'] }, QUIET);
  await game.menu('Edit this position');
  await expect(setUpOn(game).prompt).toContainText('Column 1');
  for (const key of ['Backspace', 'n', 'Backspace', '9', 'h']) await page.keyboard.press(key);
  await game.tool('Play').press('Enter');
  await expect(setUpOn(game).prompt).toContainText('J♥ is missing');
  await expectAccessible(game);
  await game.pile('t1').focus();
  for (const key of ['Enter', 'j', 'h']) await page.keyboard.press(key);
  await game.tool('Play').press('Enter');
  await expect.poll(() => game.shown()).toMatchObject({ t1: 'JH', t2: '9H', waste: '8H 3C 5D' });
  await game.button('Go back').click();
  await game.expectMoves();
  await expect.poll(async () => (await game.storedGames()).find(({ deal }) => deal).hints).toBe(1);
});

test('a second tab is followed, and a tapped card is replaced or added to', async ({
  game,
  page,
  context,
}) => {
  const setUp = setUpOn(game, 'tap');
  await game.open({ deal: 1 }, QUIET);
  await setUp.begin('A fresh deal');
  await setUp.pick('QH', 'AS');
  await expect.poll(async () => JSON.stringify(await game.stored('state'))).toContain('"AS"');
  const other = await context.newPage();
  await other.goto(`${game.site}#games`);
  await other
    .getByRole('dialog')
    .getByRole('button', { name: /2 cards/ })
    .first()
    .click();
  await expect(other.locator('.prompt')).toContainText('Column 1');
  for (const key of '9dkh3s') await other.keyboard.press(key);
  await expect(setUp.prompt).toContainText('Column 4');
  await setUp.pick('QD');
  await game.tool('Play').press('Enter');

  await game.menu('Edit this position');
  await game.pressCard('KH', 'tap');
  await setUp.pick('5D');
  await game.pressCard('3S', 'tap');
  await game.button('Add a card').tap();
  await setUp.pick('2H');
  await game.pile('t1').focus();
  for (const key of ['Enter', '+', '8', 's']) await page.keyboard.press(key);
  await expect.poll(() => game.shown()).toMatchObject({ t1: '9D 8S', t2: '5D', t3: '3S 2H' });
});

test('a casino deal cannot be edited', async ({ game }) => {
  await game.open({ deal: 1 }, { saved: { mode: 'casino' } });
  await game.menu('Set up a position');
  await expect(game.button('Edit this position')).toBeDisabled();
});

test('a double tap enters one of two twins', async ({ game }) => {
  const setUp = setUpOn(game);
  await game.open({ deal: 1 }, QUIET);
  await setUp.begin('A fresh deal', 'Forty Thieves');
  await setUp.key('7H').dblclick();
  await expect(setUp.key('7H')).toHaveAttribute('data-copies', '1');
});

for (const name of ['yukon', 'forty-thieves', 'crescent', 'storehouse']) {
  test(`a view of ${name} is pasted, hinted, restarted and explained`, async ({ game, page }) => {
    await game.open({ deal: 1 }, QUIET);
    await setUpOn(game).paste(JSON.stringify(view({ game: name, deal: 2 })));
    await game.button('Can it be won?').click();
    await expect(game.notice).toContainText('from the cards you have seen');
    const start = await game.shown();
    await game.button('Do it').click();
    await game.tool('Undo').click();
    await game.tool('Restart').click();
    await expect.poll(() => game.shown()).toEqual(start);
    await game.menu('Help');
    await expect(page.getByRole('dialog').getByRole('heading').nth(1)).toBeVisible();
  });
}

test('a link with a bad position says why', async ({ game }) => {
  await game.visit('?game=freecell#position=tableau-7H.7H.0.0.0.0.0.0');
  await expect(game.notice).toContainText('7H appears twice');
});
