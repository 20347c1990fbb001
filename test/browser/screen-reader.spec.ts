// Play as a screen reader does: by roles, names and keys, and by what is announced.

import { parseCard } from '../../src/cards/card.ts';
import { nameOfPile } from '../../src/handling/taps.ts';
import { foundationOf } from '../../src/rules/piles.ts';
import { cardName, say } from '../../src/text/say.ts';
import { WINS } from '../unit/wins.ts';
import { expect, test, USUAL } from './fixtures.ts';

const pile = (page, name) =>
  page.getByRole('toolbar', { name: 'Card table' }).getByRole('button', { name });
const announced = (page) => page.locator('[data-announcer]');

test('a game is won with only roles, names and keys', async ({ game, page }) => {
  const { deal, rules, moves } = WINS[1];
  await game.open({ deal, rules });
  for (const [count, move] of moves.entries()) {
    const [id, target] = move.split('-');
    if (!target) {
      await page.keyboard.press('d');
      continue;
    }
    const card = parseCard(id);
    const name = cardName(card);
    const column = target[1];
    if (count % 20 === 0) {
      await page.keyboard.press('l');
      const place = column ? `column ${column}` : 'its foundation';
      await page.getByRole('button', { name: `${name} to ${place}` }).press('Enter');
      await page.getByRole('dialog', { name: /legal move/ }).waitFor({ state: 'detached' });
      continue;
    }
    const source = pile(page, name);
    const spoken = await source.getAttribute('aria-label');
    const covering = spoken.split(name)[1].split(',').length - 1;
    const keys = [...Array(covering).fill('ArrowUp'), 'Enter'];
    await source.press(keys[0]);
    for (const key of keys.slice(1)) await page.keyboard.press(key);
    if (column) await page.keyboard.press(column);
    else await pile(page, say(nameOfPile(foundationOf(card.suit), 'title'))).press('Enter');
  }
  await expect(page.getByRole('dialog', { name: /won/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next deal' })).toBeFocused();
});

test(
  'moves, turned cards, undo and refusals are announced, and T reads the table',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 1, rules: 'traditional' });
    const after = async (keys, words) => {
      for (const key of keys) await page.keyboard.press(key);
      await expect(announced(page)).toHaveText(words);
    };
    await after('d', 'Draw. Waste shows 5 of diamonds, over 3 of clubs and 8 of hearts.');
    await after(
      ['2', 'Enter'],
      'Picked up the Jack of hearts. It can go to: Foundation of hearts.',
    );
    await after(
      ['Enter'],
      'Jack of hearts to its foundation. 2 of clubs fills column 2. Reserve shows 6 of diamonds.',
    );
    await after('z', /^Undone: Jack of hearts to its foundation\. /);
    await after('t', /^Stock: 31 cards\. Waste: 8 of hearts, .* Column 4: Ace of hearts\.$/);

    await page.keyboard.press('1');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status').getByText('No place for the 9 of hearts')).toBeVisible();
  },
);

test('a touch reader’s double tap picks a card up, and the next puts it down', async ({
  game,
  page,
}) => {
  // As Chromium acts out an accessibility action: a whole click, aimed at the element itself.
  const doubleTap = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { bubbles: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      element.dispatchEvent(new PointerEvent(type, at));
    }
  };
  await game.open({ deal: 1 });
  await pile(page, 'Jack of hearts').evaluate(doubleTap);
  await expect(pile(page, 'Foundation of hearts')).toBeFocused();
  await game.expectMoves();
  await pile(page, 'Foundation of hearts').evaluate(doubleTap);
  await game.expectMoves('JH-f');
});

test('a hint is spoken, and the focus is kept when a notice or a dialog goes', async ({
  game,
  page,
}) => {
  await game.open({ deal: 4 });
  await game.tool('Hint').press('Enter');
  await expect(page.getByRole('status').locator('.notice p')).toMatchAriaSnapshot(
    '- paragraph: /^\\w+ of \\w+ to .+\\. Leads to a win\\./',
  );
  await game.button('Do it').press('Enter');
  await expect(game.pile('stock')).toBeFocused();
  await game.button('List the moves').press('Enter');
  await expect(page.getByRole('dialog').getByRole('button').nth(1)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(game.button('List the moves')).toBeFocused();
  await expect(announced(page)).toBeEmpty();
  await game.button('List the moves').press('Enter');
  await page.getByRole('button', { name: 'Draw' }).press('Enter');
  await expect(announced(page)).toHaveText(/^Draw\. Waste shows/);
});

test('the guide speaks from its first step, and a dialog is named by its first control', async ({
  game,
  page,
}) => {
  await game.open({ deal: 267837 });
  const regions = page.locator('[data-instruction][aria-live]');
  await expect(regions).toBeAttached();
  await game.menu('Guided game');
  await expect(regions).toMatchAriaSnapshot('- paragraph: /^Step 1 of .+Move all 52 cards/');
  await game.readGuide();
  await expect(regions).toMatchAriaSnapshot('- paragraph: /Tap the .+Keys/');
  await page.keyboard.press('d');
  await page.keyboard.press('n');
  await expect(page.locator(':focus')).toHaveAccessibleDescription(
    'New game The game in play will count as lost.',
  );
});
