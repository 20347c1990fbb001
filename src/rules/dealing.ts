import type { Card } from '../cards/card.ts';
import { copyReader } from '../cards/copies.ts';
import type { Deal } from './game.ts';
import { STOCK } from './piles.ts';
import { faceDownPile, type Pile, type PileId } from './position.ts';

/** A deal of columns and perhaps a stock, card by card. Every pile runs from bottom to top. */
export type TableauDeal = {
  readonly tableau: readonly (readonly string[])[];
  readonly stock?: readonly string[];
};

/**
 * Deals columns of these sizes row by row from the left, passing over those that are full. The next
 * card tops the stock.
 */
export function dealRows(shuffled: readonly Card[], sizes: readonly number[]): TableauDeal {
  const stock = shuffled.map((card) => card.id).reverse();
  const tableau = sizes.map((): string[] => []);
  for (let row = 0; row < Math.max(...sizes); row++) {
    for (const [index, size] of sizes.entries()) {
      if (row < size) tableau[index]?.push(stock.pop() as string);
    }
  }
  return stock.length > 0 ? { tableau, stock } : { tableau };
}

/** Lays out such a deal, with at most `faceUp` cards showing in each column. */
export function layOutRows(
  deal: Deal,
  columns: readonly PileId[],
  faceUp: number,
  cardOf = copyReader(),
): { piles: Record<PileId, Pile> } {
  const { tableau, stock = [] } = deal as TableauDeal;
  // `map` makes another kind of array once it is compiled, and all that reads cards would be compiled again.
  const cardsOf = (names: readonly string[]): Card[] => Array.from(names, cardOf);
  const dealt = tableau.map((names, index) => [
    columns[index],
    { cards: cardsOf(names), faceDown: Math.max(0, names.length - faceUp) },
  ]);
  return { piles: { ...Object.fromEntries(dealt), [STOCK]: faceDownPile(cardsOf(stock)) } };
}
