// Shared by the tests of the statistics, the daily deal and the casino.
import { expect } from '@playwright/test';
import { resultOf } from '../../src/formats/saved-game.ts';
import { pageKeyOf } from '../../src/web/storage/results.ts';
import { WINS } from '../unit/wins.ts';

export const NEARLY_WON = { ...WINS[0], moves: WINS[0].moves.slice(0, -1) };

/** Finishes a game, takes the last move back, and wins it again. */
export async function winTwice(game) {
  const closeWin = () => game.winDialog.getByRole('button', { name: 'Close' }).click();
  await game.button('Finish').click();
  await closeWin();
  await game.tool('Undo').click();
  await game.tool('Redo').click();
  await closeWin();
}

/** Adds games to the store, as earlier visits would have. A screen reads them when it opens. */
export async function addGames({ page }, games) {
  const rows = games.map((saved) => [saved, resultOf(saved), pageKeyOf(saved.game, saved)]);
  await page.evaluate(
    (additions) =>
      new Promise((resolve) => {
        indexedDB.open('canfield').onsuccess = async ({ target: { result: database } }) => {
          const tx = database.transaction(['games', 'results'], 'readwrite');
          tx.oncomplete = () => resolve(database.close());
          for (const [saved, result, key] of additions) {
            tx.objectStore('games').put(saved);
            const stored = tx.objectStore('results').get(key);
            await new Promise((found) => stored.addEventListener('success', found));
            tx.objectStore('results').put([...(stored.result ?? []), result], key);
          }
        };
      }),
    rows,
  );
}

/** The open screen's headline figures, in order. */
export function expectTiles({ page }, ...figures) {
  return expect(page.locator('.tiles dd')).toHaveText(figures.map(String));
}
