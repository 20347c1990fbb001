// The one place where a message becomes words.

import * as language from './compiled/language.ts';
import type { Face, Message, Params, Pattern, Words } from './message.ts';

const SUIT_SYMBOLS: Readonly<Record<string, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

const USUAL_LETTERS = 'AJQK';

/** A card or a rank, and the grammatical form that a message wants of it. */
type Inflected = Partial<Face> & { readonly form?: string };

let letters: string = USUAL_LETTERS;
let plurals: Intl.PluralRules | undefined;

/** A message as text. Its cards are written "7♥", unless `showCard` writes them otherwise. */
export function say(message: Words, showCard: (card: Face) => string = cardSymbol): string {
  if (typeof message !== 'object') return String(message);
  return partsOf<Face>(message)
    .map((part) => (typeof part === 'string' ? part : showCard(part)))
    .join('');
}

/** A message for a screen reader, with its cards spelt out. */
export function sayAloud(message: Words): string {
  return say(message, cardName);
}

/** A message's text, in pieces around its `card` and `node` parameters, which are left as they are. */
export function partsOf<T>(message: Words): (string | T)[] {
  if (typeof message !== 'object') return [String(message)];
  return render(message.pattern, message.params) as (string | T)[];
}

/** Whole sentences, one after another. Those that are missing are left out. */
export function sentences(...all: readonly (Words | false | undefined)[]): Message {
  return { pattern: [['all', 'list', 'sentences']], params: { all: all.filter(Boolean) } };
}

/** A phrase that stands as a sentence of its own. */
export function sentence(words: Words): Message {
  return language.sentence({ words });
}

/** "a, b or c", or with no conjunction "a, b, c". */
export function listWords(all: readonly Words[], conjunction?: 'and' | 'or'): string {
  return say({ pattern: [['all', 'list', conjunction]], params: { all } });
}

/** "10♥". */
export function cardSymbol({ rank, suit }: Face): string {
  return rankIndex(rank) + SUIT_SYMBOLS[suit];
}

/** "Queen of hearts". */
export function cardName(card: Face): string {
  return say(language.card(card));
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

function render(pattern: Pattern, params: Params): unknown[] {
  return pattern.flatMap((token) => {
    if (typeof token === 'string') return token;
    const [name, format, style] = token;
    const value = params[name];
    if (typeof style !== 'object') return formatted(value, format, style);
    if (format === 'plural') plurals ??= new Intl.PluralRules(language.locale);
    const category = format === 'plural' && plurals?.select(value as number);
    return render(
      style[`${(value as Inflected | undefined)?.rank ?? value}`] ??
        style[`${category}`] ??
        style.other ??
        [],
      params,
    );
  });
}

function formatted(value: unknown, format?: string, style?: string): unknown[] {
  switch (format) {
    case 'number':
      return [(value as number).toLocaleString(language.locale)];
    case 'rank':
      return inflected({ rank: value as number, form: style }, (face) => say(language.rank(face)));
    case 'suit':
      return partsOf(language.suit({ suit: value, form: style } as Inflected as Face));
    case 'card': {
      const form = style?.replace(/^name ?/, '');
      return inflected({ ...(value as Face), form }, form === style ? (card) => card : cardName);
    }
    case 'node':
      return [value];
    case 'list':
      return listed(value as readonly Words[], style);
    default:
      return partsOf(value as Words);
  }
}

/** A form, such as a case, puts its article first. */
function inflected(face: Inflected, show: (face: Face) => unknown): unknown[] {
  return [...(face.form ? partsOf(language.article(face as Face)) : []), show(face as Face)];
}

function listed(items: readonly Words[], style?: string): unknown[] {
  if (style === 'and' || style === 'or') {
    const type = style === 'or' ? 'disjunction' : 'conjunction';
    const left = [...items];
    return new Intl.ListFormat(language.locale, { type })
      .formatToParts(items.map((item) => say(item)))
      .flatMap((part) => partsOf(part.type === 'element' ? (left.shift() as Words) : part.value));
  }
  const gap = style === 'sentences' ? ' ' : language.comma;
  return items.flatMap((item, index) => (index > 0 ? [gap, ...partsOf(item)] : partsOf(item)));
}
