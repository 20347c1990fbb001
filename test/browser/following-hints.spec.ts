import { finger, pause } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { nextFrame } from './game-page.ts';

const ASSISTS = { sendUp: true, fillGaps: true };
const FROM = '[data-hint="from"]';

/** Asks for a hint and acts on what it marks, until the game is won. */
async function winByHints({ page, winDialog }, act) {
  const until = async (...given) => (await page.waitForFunction(...given)).jsonValue();
  const hinted = () =>
    document.querySelector('.notice-actions') &&
    document.querySelector('[data-hint]') && {
      card: document.querySelector('[data-hint="from"][data-card]')?.dataset.card,
      moves: document.querySelector('.masthead [data-figure="moves"]').textContent,
    };
  const movedOn = (moves) =>
    document.querySelector('.masthead [data-figure="moves"]').textContent !== moves && {
      isMarked: document.querySelector('[data-hint]') !== null,
      isWon: document.querySelector('[data-pile]:not([data-pile^="f"]) .card') === null,
    };
  for (let table = {}; !table.isWon; ) {
    // A hint to draw stays up while it counts down.
    await page.keyboard.press(table.isMarked ? 'Shift' : 'h');
    const { card, moves } = await until(hinted);
    // The cards make room for the hint's words a frame after those show.
    await page.evaluate(nextFrame);
    await act(card);
    table = await until(movedOn, moves);
  }
  await expect(winDialog).toContainText('You won');
}

test.use(PHONE);

for (const [record, settings] of [
  [{ deal: 23527, rules: 'traditional' }, {}],
  [{ deal: 10126 }, { ...ASSISTS, largePrint: true }],
  [{ deal: 10126 }, { tap: 'choose', leftHanded: true }],
  [
    { deal: 43845, rules: 'superior' },
    { ...ASSISTS, largePrint: true },
  ],
  [{ deal: 4856343, rules: 'classic.passes-3.build-any.move-top' }, ASSISTS],
  [{ game: 'freecell', deal: 10226 }, ASSISTS],
  [{ game: 'forty-thieves', deal: 10085 }, {}],
]) {
  const name = `${JSON.stringify(record)} with ${Object.keys(settings).join(', ') || 'no assist'}`;
  test(`tapping what each hint marks wins ${name}`, async ({ game, page }) => {
    test.slow();
    const touch = await finger(game);
    await game.open(record, { settings });
    await winByHints(game, async (card) => {
      await touch.tap(await (card ? game.pointOn(card, FROM) : game.centreOf('stock')));
      // A crowded column spreads first.
      if (card && (await page.locator('.has-spread [data-hint="from"]').count()) > 0) {
        await pause(page);
        await touch.tap(await game.pointOn(card, FROM));
      }
    });
  });
}

test('Enter on a marked card plays the marked move, not the card’s usual one', async ({
  game,
  page,
}) => {
  await game.open({ deal: 23527, rules: 'traditional' });
  const marked = page.locator('[data-hint="from"][data-card]');
  while (true) {
    await page.keyboard.press('h');
    await game.button('Do it').waitFor();
    if ((await marked.count()) > 0 && (await marked.getAttribute('data-card')) === 'TS') break;
    await game.button('Do it').press('Enter');
  }
  const to = await page
    .locator('[data-hint="to"]')
    .evaluate((mark) => mark.closest('[data-pile]').dataset.pile);
  expect(to).toMatch(/^t/);
  await game.pile(await marked.getAttribute('data-in')).press('Enter');
  await expect(game.card('TS')).toHaveAttribute('data-in', to);
});

test('a hint agrees with the guide, which comes back after it', async ({ game, page }) => {
  const guide = page.getByRole('region', { name: 'Guided game' });
  await game.open({ deal: 267837 });
  await game.menu('Guided game');
  await game.readGuide();
  const marked = page.locator('[data-hint="from"]').first();
  const card = await marked.getAttribute('data-card');
  await page.keyboard.press('h');
  await game.button('Do it').waitFor();
  await expect(guide).toHaveCount(0);
  await expect(marked).toHaveAttribute('data-card', card);
  await game.button('Do it').press('Enter');
  await expect(guide).toBeVisible();
});

test('a win with the indicator on is aided', async ({ game, page }) => {
  await game.open({ deal: 1 }, { settings: { indicator: true } });
  await page.keyboard.press('d');
  await expect.poll(() => game.storedGames()).toMatchObject([{ hints: 1 }]);
});
