// Values as people type them.

import * as words from '../text/compiled/input.ts';
import { fault, quote } from './error.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undoes what keyboards and clipboards do to text: unseen marks, long dashes, full-width signs. */
export function plainText(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
}

/** Text without the differences that mean nothing. */
export function fold(text: string): string {
  return plainText(text).trim().toLowerCase();
}

/** Picks one of a few named things, whatever the letter case, or lists the names that exist. */
export function chooseById<T extends string | { readonly id: string }>(
  choices: readonly T[],
  value: unknown,
  what: 'game' | 'rules' | 'switch' | 'level' | 'player' | 'theme',
): T {
  const ids = choices.map((choice) => (typeof choice === 'string' ? choice : choice.id));
  const found = typeof value === 'string' && choices[ids.indexOf(value.trim().toLowerCase())];
  if (found) return found;
  throw fault(words.notKnown({ value: quote(value), what, ids }));
}

/** In every browser and in Node, though not among the language's own types. */
declare const URLSearchParams: new (query: string) => Iterable<[string, string]>;

/** Gives the parameters of an address by name, in any letter case, be they before or after its "#". */
export function parametersOf(address: string): (name: string) => string | undefined {
  // In `?deal=#1,234` the sign belongs to the number.
  const query = address.replace(/deal=#/i, 'deal=').replace(/^[^?#]+|[?#]/g, '&');
  const parameters = [...new URLSearchParams(query)];
  return (name) => parameters.find(([key]) => fold(key) === name)?.[1];
}
