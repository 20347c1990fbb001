// The formats that ICU lacks, as in `{card, card, name}`. Compiled messages call them.

import * as language from './compiled/language.ts';
import type { Face, Message, Words } from './message.ts';
import { type Conjunction, cardName, listed } from './say.ts';

/** The style is a grammatical form, after "name" if the card is to be spelt out. */
export function card(value: Face, _locale: string, style = ''): unknown[] {
  const face = { ...value, form: style.replace(/^name ?/, '') };
  return [articleOf(face), face.form === style ? face : cardName(face), value.where ?? []];
}

export function rank(value: number, _locale: string, form?: string): unknown[] {
  const face = { rank: value, form };
  return [articleOf(face), language.rank(face)];
}

export function suit(value: string, _locale: string, form?: string): Message {
  const face = { suit: value, form };
  return language.suit(face);
}

export function list(items: readonly Words[], _locale: string, style?: Conjunction): Message {
  return listed(items, style);
}

export function node(value: unknown): unknown {
  return value;
}

/** Only a form, such as a case, has one. */
function articleOf(face: { rank: number; form: string | undefined }): Message | [] {
  return face.form ? language.article(face) : [];
}
