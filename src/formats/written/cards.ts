// The cards of a written position, as people and programs name them.

import { type Card, makeCard } from '../../cards/card.ts';
import { findCopy } from '../../cards/copies.ts';
import { fault, mustBe, quote, readAt } from '../../input/error.ts';
import { unquoted } from '../../input/shape.ts';
import * as dealWords from '../../text/compiled/deals.ts';
import * as inputWords from '../../text/compiled/input.ts';
import type { Words } from '../../text/message.ts';
import { UNKNOWN } from './write.ts';

/** Null is a card that is not known. */
export type Named = Card | null;

/** No pile of any game can hold more. */
const MOST_CARDS = 104;

/** An empty pile, or an empty cell. */
export function isBlank(value: unknown): boolean {
  return value == null || (typeof value === 'string' && /^\s*-*\s*$/.test(value));
}

/** The entries of a list or of a list of lists, in which a text may hold several. */
export function wordsIn(value: unknown): unknown[] {
  return [value]
    .flat(2)
    .flatMap((each) => (typeof each === 'string' ? (each.match(/[^\s,]+/g) ?? []) : each));
}

export function listIn(value: unknown, place: Words): readonly unknown[] {
  const list = typeof value === 'string' ? wordsIn(value) : (value ?? []);
  if (!Array.isArray(list)) throw mustBe(place, inputWords.aList, value);
  if (list.length <= MOST_CARDS) return list;
  throw fault(dealWords.tooLong({ place, found: list.length }));
}

/** A list of cards, or a text of them with spaces between. */
export function readCards(value: unknown, place: Words): Named[] {
  if (isBlank(value)) return [];
  return listIn(value, place).map((name, index) =>
    readAt(dealWords.cardOf({ number: index + 1, place }), () => readCard(name)),
  );
}

function readCard(name: unknown): Named {
  const text = typeof name === 'string' ? name.trim() : '';
  const card = text === UNKNOWN ? null : findCopy(text);
  if (card === undefined) throw fault(inputWords.notACard({ value: quote(name) }));
  return card;
}

/** Returns a giver of ids. With two decks, a second `7H` is `7Hb`, unless `written` has that too. */
export function idGiver(
  ids: ReadonlyMap<string, Card>,
  written: readonly Named[],
): (card: Card) => string {
  const isSecondCopy = (card: Card): boolean => card.id !== makeCard(card);
  const taken = new Set(written.flatMap((card) => (card && isSecondCopy(card) ? card.id : [])));
  return (card) => {
    if (isSecondCopy(card)) {
      if (ids.has(card.id)) return card.id;
      throw fault(inputWords.notACard({ value: quote(card.id) }));
    }
    const free = [card.id, `${card.id}b`].find((id) => ids.has(id) && !taken.has(id));
    taken.add(free ?? card.id);
    return free ?? card.id;
  };
}

/** Text that is no card is passed over: the field is then some other program's. */
export function cardsNamedIn(value: unknown): string[] {
  return wordsIn(value).flatMap((name) => {
    const card = typeof name === 'string' ? findCopy(name) : undefined;
    return card ? makeCard(card) : [];
  });
}

export const hasCards = (value: unknown): boolean => cardsNamedIn(value).length > 0;
export const isCount = (value: unknown): boolean => Number.isInteger(unquoted(value));
