import { makeCard } from '../../src/cards/card.ts';
import { locate, viewOf } from '../../src/rules/position.ts';
import { along, TABLES } from '../unit/games/samples.ts';
import { RELATIVES_WINS } from '../unit/wins.ts';
import { finger, mouse, pause } from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

/** The middle of what shows of a card, or of a pile's top. Twins share a name, so it goes by place. */
const pointsOn = ({ page }, ...spots) =>
  page.evaluate(
    (wanted) =>
      wanted.map(({ pile, index = -1 }) => {
        const slot = document.querySelector(`[data-pile="${pile}"]`);
        const card = [...slot.querySelectorAll('.card')].at(index);
        const box = (card ?? slot).getBoundingClientRect();
        const bottom = card?.nextElementSibling?.getBoundingClientRect().top ?? box.bottom;
        return { x: box.x + box.width / 2, y: (box.top + bottom) / 2 };
      }),
    spots,
  );

const byDrag = (device) => async (game) => {
  const pointer = await device(game);
  return async ({ from, to }) => {
    if (from) return pointer.flick(...(await pointsOn(game, from, { pile: to })));
    await pause(game.page);
    await pointer.tap(...(await pointsOn(game, { pile: to })));
  };
};

async function byTwoTaps(game) {
  const touch = await finger(game);
  const tap = async (spot) => touch.tap(...(await pointsOn(game, spot)));
  return async ({ from, to }) => {
    await pause(game.page);
    if (from) await tap(from);
    if (from?.depth > 0 && (await game.page.locator('.has-spread').count()) > 0) await tap(from);
    await tap({ pile: to });
  };
}

function byKeys({ page: { keyboard } }) {
  const keyOf = (pile) => ({ t: pile.at(-1), s: 'd' })[pile[0]] ?? pile[0];
  return async ({ from, to }) => {
    const pickUp = from ? [keyOf(from.pile), ...Array(from.depth).fill('ArrowUp'), 'Enter'] : [];
    for (const key of [...pickUp, keyOf(to)]) await keyboard.press(key);
  };
}

async function expectShown(game, position) {
  const piles = Object.entries(position.piles).map(([pile, { cards, faceDown }]) => [
    pile,
    cards.map((card, index) => (index < faceDown ? '##' : makeCard(card))).join(' '),
  ]);
  await expect.poll(() => game.shown()).toMatchObject(Object.fromEntries(piles));
}

const WAYS = [
  ['klondike', 'by keyboard', byKeys, {}],
  ['freecell', 'by taps on a phone', byTwoTaps, PHONE],
  ['yukon', 'by keyboard', byKeys, {}],
  ['forty-thieves', 'by touch and drag on a phone', byDrag(finger), PHONE],
  ['crescent', 'by mouse', byDrag(mouse), {}],
];

for (const [id, way, player, device] of WAYS) {
  const table = TABLES.find(({ game }) => game.id === id);
  const win = RELATIVES_WINS.find(({ game }) => game === id);

  test.describe(table.game.name, () => {
    test.use(device);

    test(`is won ${way}, and finished for the player`, async ({ game }) => {
      await game.open({ ...win, moves: [] }, { settings: { tap: 'choose' } });
      const play = await player(game);
      const positions = along(table.game, win);
      const certain = positions.findIndex(table.finishingLine);
      for (const [index, position] of positions.slice(0, certain).entries()) {
        if (index % 25 === 0) await expectShown(game, position);
        const move = table.game.parseMove(win.moves[index]);
        const from = move.card && locate(position, move.card);
        const depth = from && position.piles[from.pile].cards.length - 1 - from.index;
        await play({ from: from && { ...from, depth }, to: move.to ?? move.pile });
      }
      await expectShown(game, positions[certain]);
      await game.button('Finish').click();
      await expect(game.winDialog).toBeVisible();
      await expect
        .poll(() => game.storedResults())
        .toMatchObject([{ rules: win.rules, cards: table.game.foundationCards(positions.at(-1)) }]);
    });
  });
}

test(
  'More games loads a game only when it is chosen, and loses neither game',
  USUAL,
  async ({ game, page }) => {
    const scripts = [];
    page.on('response', (response) => {
      // The worker is one script with every game in it, and comes after the first move.
      if (/\/(?!worker-)[^/]*\.js$/.test(response.url())) scripts.push(response.text());
    });
    // Its rules hold the sizes of its columns.
    const hasYukon = async () =>
      (await Promise.all(scripts)).some((text) => /1,6,7,8,9,10,11/.test(text));
    await game.open({ deal: 1 });
    await page.keyboard.press('d');
    await game.expectMoves('draw');

    await game.menu('More games');
    const dialog = page.getByRole('dialog', { name: 'More games' });
    await expect(dialog.locator('.miniature:has(.card-face)')).toHaveCount(TABLES.length);
    await expect(game.button('Canfield, On the table')).toBeVisible();
    expect(await hasYukon()).toBe(false);
    await game.button('Yukon').click();
    await expect(game.pile('t7').locator('.card')).toHaveCount(11);
    expect(await hasYukon()).toBe(true);
    const yukon = await game.shown();

    await game.menu('More games');
    await game.button('Canfield, In progress').click();
    await game.expectMoves();
    await game.menu('More games');
    await game.button('Yukon').click();
    await expect.poll(() => game.shown()).toEqual(yukon);
  },
);

test('in Crescent one choice of level holds for a numbered deal too', async ({ game, page }) => {
  await game.open({ game: 'crescent', deal: 1, rules: 'easy' });
  await game.tool('New game').click();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Deal number').fill('7');
  await expect(page.getByRole('radio')).toHaveCount(3);
  await game.button('Deal').click();
  await expect.poll(() => game.storedGames()).toMatchObject([{ deal: 7, rules: 'hard' }]);
});

test('a FreeCell card with no place stays in its cell', async ({ game, page }) => {
  await game.open({ game: 'freecell', deal: 1, moves: ['6S-c1'] });
  await game.pressCard('6S');
  await expect(page.locator('.bubble')).toContainText('no better place');
  await game.expectMoves();
});

for (const id of ['crescent', 'forty-thieves']) {
  test(`in ${id}, the page does not tell which copy of a card shows`, async ({ game, page }) => {
    await game.open({ game: id, deal: 1 });
    await page.keyboard.press('l');
    await page.getByRole('dialog', { name: /legal move/ }).waitFor();
    const ids = Object.values(viewOf(game.position())).flatMap((pile) => pile.map((c) => c?.id));
    expect(ids.join()).toContain('b');
    expect(await page.content()).not.toMatch(/\b[2-9TJQKA][CDHS]b\b/);
  });
}
