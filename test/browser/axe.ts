import AxeBuilder from '@axe-core/playwright';
import { draw, expect } from './fixtures.ts';

/** Runs axe on a part of the page, once it is still. */
export async function expectAccessible(game, within) {
  await draw(game.page);
  await game.settled();
  const axe = new AxeBuilder({ page: game.page }).setLegacyMode();
  if (within) axe.include(within);
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  expect(violations).toEqual([]);
}
