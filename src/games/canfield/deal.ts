import { DECK, parseCard } from '../../cards/card.ts';
import { InputError, isObject, listWords, quote, readAt } from '../../cards/input-error.ts';
import { shuffle } from '../../cards/shuffle.ts';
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
  if (!isObject(value)) throw new InputError(`a layout must be an object, not ${quote(value)}`);
  const layout = {
    base: parseCardAt(field(value, 'base'), '"base"'),
    tableau: parseCards(value, 'tableau', 4),
    reserve: parseCards(value, 'reserve', 13),
    stock: parseCards(value, 'stock', 34),
  };
  checkWholeDeck([layout.base, ...layout.tableau, ...layout.reserve, ...layout.stock]);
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

function field(layout: Readonly<Record<string, unknown>>, name: string): unknown {
  if (layout[name] === undefined) throw new InputError(`the layout has no "${name}"`);
  return layout[name];
}

function parseCards(
  layout: Readonly<Record<string, unknown>>,
  name: string,
  size: number,
): string[] {
  const cards = field(layout, name);
  if (!Array.isArray(cards)) {
    throw new InputError(`"${name}" must be a list of ${size} cards, not ${quote(cards)}`);
  }
  if (cards.length !== size) {
    throw new InputError(`"${name}" must hold ${size} cards, not ${cards.length}`);
  }
  return cards.map((card, index) => parseCardAt(card, `card ${index + 1} of "${name}"`));
}

function parseCardAt(value: unknown, place: string): string {
  return readAt(place, () => parseCard(value).id);
}

function checkWholeDeck(ids: readonly string[]): void {
  const counts = new Map(DECK.map(({ id }) => [id, 0]));
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  const missing = [...counts].filter(([, count]) => count === 0).map(([id]) => id);
  if (missing.length === 0) return;
  const repeats = [...counts]
    .filter(([, count]) => count > 1)
    .map(([id, count]) => `${id} appears ${count === 2 ? 'twice' : `${count} times`}`);
  const absent = `${listWords(missing, 'and')} ${missing.length === 1 ? 'is' : 'are'} missing`;
  throw new InputError(`${repeats.join(', ')} and ${absent}`);
}
