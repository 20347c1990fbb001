import { parseCard } from '../../cards/card.ts';
import { fault, mustBe, readAt } from '../../input/error.ts';
import type { Fields } from '../../input/typed.ts';
import * as dealWords from '../../text/compiled/deals.ts';
import * as inputWords from '../../text/compiled/input.ts';
import type { Words } from '../../text/message.ts';
import { COLUMNS } from './rules/position.ts';
import type { CanfieldDeal } from './rules.ts';
import * as words from './text/compiled/solvitaire.ts';

const LETTER_OF_NUMBER: Readonly<Record<string, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/**
 * Reads a deal file of the Solvitaire solver, which lists piles from bottom to top as we do. The
 * result still needs `parseDeal`, to check that it holds the whole deck.
 */
export function readDeal(file: Fields): CanfieldDeal {
  const columns = file['tableau piles'];
  if (!Array.isArray(columns) || columns.length !== COLUMNS.length) {
    throw fault(words.notColumns({ count: COLUMNS.length }));
  }
  if (cardsOf(file.waste ?? [], '"waste"').length > 0) {
    throw fault(words.hasWaste);
  }
  return {
    base: onlyCardOf(file.foundations, '"foundations"'),
    tableau: columns.map((pile, index) =>
      onlyCardOf(pile, dealWords.pileOf({ number: index + 1, place: '"tableau piles"' })),
    ),
    reserve: cardsOf(file.reserve, '"reserve"'),
    stock: cardsOf(file.stock, '"stock"'),
  };
}

function onlyCardOf(pile: unknown, name: Words): string {
  const cards = cardsOf(pile, name);
  if (cards.length === 1) return cards[0] as string;
  throw fault(words.notOneCard({ name, found: cards.length }));
}

/** Solvitaire reads flat lists, but writes some as lists of piles, with "" for an empty pile. */
function cardsOf(pile: unknown, name: Words): string[] {
  if (pile === undefined) throw fault(words.noField({ name }));
  if (pile === '') return [];
  if (!Array.isArray(pile)) throw mustBe(name, inputWords.aList, pile);
  return pile
    .flat()
    .filter((card) => card !== '')
    .map((card, index) =>
      readAt(dealWords.cardOf({ number: index + 1, place: name }), () => readCard(card)),
    );
}

/** Solvitaire also takes numbers for the Ace and the courts: 1H, 13H. */
function readCard(card: unknown): string {
  if (typeof card !== 'string') return parseCard(card).id;
  return parseCard(card.replace(/^\d+/, (rank) => LETTER_OF_NUMBER[rank] ?? rank)).id;
}
