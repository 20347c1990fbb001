import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const sample = (name) =>
  readFileSync(new URL(`../fixtures/positions/${name}`, import.meta.url), 'utf8');

/** Drives the editor, and the question about an unknown card. */
export function setUpOn(game, how = 'click') {
  const { page } = game;
  const key = (id) => page.locator(`[data-pick="${id}"]`);
  return {
    key,
    prompt: page.locator('.prompt'),
    async begin(way, name = 'Canfield') {
      await game.menu('Set up a position');
      await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: name });
      await expect(page.locator('.ways')).toHaveAttribute(
        'data-game',
        name.toLowerCase().replace(' ', '-'),
      );

      await game.button(way).click();
    },
    async pick(...ids) {
      for (const id of ids.flat()) await key(id)[how]();
    },
    next: () => game.button('Next pile')[how](),
    async paste(text) {
      await this.begin('Paste or open a file');
      await page.getByRole('textbox').fill(text);
      await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
    },
  };
}
