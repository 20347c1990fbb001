import { DECK, parseCard } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { checkPack, field, parseCardAt, parseCards } from '../common/read-layout.ts';
import { faceDownPile, faceUpPile, type Pile, type PileId } from '../position.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS, foundationOf } from './position.ts';

/** A Canfield deal, card by card. The reserve and the stock run from bottom to top. */
export type CanfieldLayout = {
  readonly base: string;
  readonly tableau: readonly string[];
  readonly reserve: readonly string[];
  readonly stock: readonly string[];
};

export function deal(number: number): CanfieldLayout {
  const cards = shuffle(DECK, number).map((card) => card.id);
  return {
    base: cards[0] as string,
    tableau: cards.slice(1, 5).reverse(),
    reserve: cards.slice(5, 18).reverse(),
    stock: cards.slice(18).reverse(),
  };
}

export function parseLayout(value: unknown): CanfieldLayout {
  const layout = {
    base: parseCardAt(field(value, 'base'), '"base"'),
    tableau: parseCards(field(value, 'tableau'), '"tableau"', 4),
    reserve: parseCards(field(value, 'reserve'), '"reserve"', 13),
    stock: parseCards(field(value, 'stock'), '"stock"', 34),
  };
  checkPack([layout.base, ...layout.tableau, ...layout.reserve, ...layout.stock], DECK);
  return layout;
}

export function start(layout: CanfieldLayout, rules: string): CanfieldPosition {
  const base = parseCard(layout.base);
  const piles: Record<PileId, Pile> = {
    stock: faceDownPile(layout.stock.map(parseCard)),
    waste: faceUpPile([]),
    reserve: { cards: layout.reserve.map(parseCard), faceDown: layout.reserve.length - 1 },
  };
  for (const [index, pile] of COLUMNS.entries()) {
    piles[pile] = faceUpPile([parseCard(layout.tableau[index])]);
  }
  for (const pile of FOUNDATIONS) {
    piles[pile] = faceUpPile(pile === foundationOf(base.suit) ? [base] : []);
  }
  return { game: 'canfield', rules, baseRank: base.rank, piles };
}
