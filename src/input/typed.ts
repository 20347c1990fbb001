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
export function chooseById<T extends { readonly id: string }>(
  choices: readonly T[],
  value: unknown,
  what: 'game' | 'rules' | 'switch' | 'level' | 'player' | 'theme',
): T {
  const id = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  const found = choices.find((choice) => choice.id === id);
  if (found) return found;
  const ids = choices.map((choice) => choice.id);
  throw fault(words.notKnown({ value: quote(value), what, ids }));
}
