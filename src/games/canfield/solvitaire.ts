import { parseCard } from '../../cards/card.ts';
import { InputError, quote, readAt } from '../../cards/input-error.ts';
import type { CanfieldLayout } from './deal.ts';
import { COLUMNS } from './position.ts';

const LETTER_OF_NUMBER: Readonly<Record<string, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/**
 * Reads a deal file of the Solvitaire solver, which lists piles from bottom to top as we do. The
 * result still needs `parseLayout`, to check that it holds the whole deck.
 */
export function layoutFromSolvitaire(file: Readonly<Record<string, unknown>>): CanfieldLayout {
  const columns = file['tableau piles'];
  if (!Array.isArray(columns) || columns.length !== COLUMNS.length) {
    throw new InputError(`"tableau piles" must be a list of ${COLUMNS.length} piles`);
  }
  if (cardsOf(file.waste ?? [], '"waste"').length > 0) {
    throw new InputError('"waste" must be empty: only the start of a game can be read');
  }
  return {
    base: onlyCardOf(file.foundations, '"foundations"'),
    tableau: columns.map((pile, index) => onlyCardOf(pile, `pile ${index + 1} of "tableau piles"`)),
    reserve: cardsOf(file.reserve, '"reserve"'),
    stock: cardsOf(file.stock, '"stock"'),
  };
}

function onlyCardOf(pile: unknown, name: string): string {
  const cards = cardsOf(pile, name);
  if (cards.length === 1) return cards[0] as string;
  throw new InputError(`${name} must hold 1 card, as at the start of a game, not ${cards.length}`);
}

/** Solvitaire reads flat lists, but writes some as lists of piles, with "" for an empty pile. */
function cardsOf(pile: unknown, name: string): string[] {
  if (pile === undefined) throw new InputError(`the deal has no ${name}`);
  if (pile === '') return [];
  if (!Array.isArray(pile)) throw new InputError(`${name} must be a list, not ${quote(pile)}`);
  return pile
    .flat()
    .filter((card) => card !== '')
    .map((card, index) => readAt(`card ${index + 1} of ${name}`, () => readCard(card)));
}

/** Solvitaire also takes numbers for the Ace and the courts: 1H, 13H. */
function readCard(card: unknown): string {
  if (typeof card !== 'string') return parseCard(card).id;
  return parseCard(card.replace(/^\d+/, (rank) => LETTER_OF_NUMBER[rank] ?? rank)).id;
}
