// The one place where a message becomes words.

import * as language from './compiled/language.ts';
import { type Face, type Message, partsOf, type Words } from './message.ts';

const SUIT_SYMBOLS: Readonly<Record<string, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

const USUAL_LETTERS = 'AJQK';

export type Conjunction = 'and' | 'or';

let letters: string = USUAL_LETTERS;

/** A message as text. Its cards are written "7♥", unless `showCard` writes them otherwise. */
export function say(message: Words, showCard: (card: Face) => string = cardSymbol): string {
  return partsOf<Face>(message)
    .map((part) => (typeof part === 'string' ? part : showCard(part)))
    .join('');
}

/** A message for a screen reader, with its cards spelt out. */
export function sayAloud(message: Words): string {
  return say(message, cardName);
}

/** Whole sentences, one after another. Those that are missing are left out. */
export function sentences(...all: readonly (Words | false | undefined)[]): Message {
  return joined(all.filter(Boolean), ' ');
}

/** A phrase that stands as a sentence of its own. */
export function sentence(words: Words): Message {
  return language.sentence({ words });
}

/** "a, b or c", or with no conjunction "a, b, c". */
export function listed(items: readonly Words[], conjunction?: Conjunction): Message {
  if (!conjunction) return joined(items, language.comma);
  const type = conjunction === 'or' ? 'disjunction' : 'conjunction';
  const left = [...items];
  const parts = new Intl.ListFormat(language.locale, { type })
    .formatToParts(items.map((item) => say(item)))
    .map((part) => (part.type === 'element' ? left.shift() : part.value));
  return { parts: partsOf(parts) };
}

/** The same as text. */
export function listWords(items: readonly Words[], conjunction?: Conjunction): string {
  return say(listed(items, conjunction));
}

/** "10♥". */
export function cardSymbol({ rank, suit }: Face): string {
  return rankIndex(rank) + SUIT_SYMBOLS[suit];
}

/** "Queen of hearts". */
export function cardName(card: Face): string {
  const names = { rankName: language.rank(card), suitName: language.suit(card) };
  return say(language.card({ ...card, ...names }));
}

/** The rank as a card shows it: "A", "10". */
export function rankIndex(rank: number): string {
  return letters[[1, 11, 12, 13].indexOf(rank)] ?? `${rank}`;
}

/** Has cards show the language's own letters, such as B, D and K in German. Notation never does. */
export function setLocalLetters(isOn: boolean): void {
  letters = isOn ? language.letters : USUAL_LETTERS;
}

export function hasLocalLetters(): boolean {
  return language.letters !== USUAL_LETTERS;
}

function joined(items: readonly unknown[], gap: string): Message {
  return { parts: partsOf(items.map((item, index) => (index > 0 ? [gap, item] : item))) };
}
