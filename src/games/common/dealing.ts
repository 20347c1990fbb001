import { type Card, parseCard } from '../../cards/card.ts';
import { faceUpPile, type Pile, type PileId } from '../position.ts';
import { checkPack, field, parseCards, parseList } from './read-layout.ts';

/** A deal of one of the relatives, card by card. Every pile runs from bottom to top. */
export type TableauLayout = {
  readonly tableau: readonly (readonly string[])[];
  readonly stock?: readonly string[];
};

/** What is dealt. Cards that the columns do not take are the stock. */
export interface DealPlan {
  readonly pack: readonly Card[];
  /** How many cards each column gets. */
  readonly sizes: readonly number[];
}

/** Deals row by row from the left, passing over full columns. The next card tops the stock. */
export function dealRows(shuffled: readonly Card[], { sizes }: DealPlan): TableauLayout {
  const stock = shuffled.map((card) => card.id).reverse();
  const tableau = sizes.map((): string[] => []);
  for (let row = 0; row < Math.max(...sizes); row++) {
    for (const [index, size] of sizes.entries()) {
      if (row < size) tableau[index]?.push(stock.pop() as string);
    }
  }
  return stock.length > 0 ? { tableau, stock } : { tableau };
}

export function parseTableau(value: unknown, { pack, sizes }: DealPlan): TableauLayout {
  const tableau = parseList(field(value, 'tableau'), '"tableau"', sizes.length, 'pile').map(
    (cards, index) => parseCards(cards, `pile ${index + 1} of "tableau"`, sizes[index] as number),
  );
  const left = pack.length - tableau.flat().length;
  const stock = left > 0 ? parseCards(field(value, 'stock'), '"stock"', left) : [];
  checkPack([...tableau.flat(), ...stock], pack);
  return left > 0 ? { tableau, stock } : { tableau };
}

/** The columns `t1`, `t2`, … of a layout, each with at most `faceUp` cards showing. */
export function columnsOf(
  { tableau }: TableauLayout,
  faceUp: number,
  cardOf: (name: string) => Card = parseCard,
): Record<PileId, Pile> {
  return Object.fromEntries(
    tableau.map((names, index) => [
      `t${index + 1}`,
      { cards: names.map((name) => cardOf(name)), faceDown: Math.max(0, names.length - faceUp) },
    ]),
  );
}

export function emptyPiles(piles: readonly PileId[]): Record<PileId, Pile> {
  return Object.fromEntries(piles.map((pile) => [pile, faceUpPile([])]));
}
