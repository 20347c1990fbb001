/** Input that cannot be used. The message names the cause, in words fit to show. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Runs `read`, and puts `place` before the message of any InputError that it throws. */
export function readAt<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

const LONGEST_QUOTE = 40;

/** Shows a piece of input in a message: short, on one line, and without control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return printable(typeof value === 'string' ? `"${short}"` : short);
}

/** Replaces whatever could steer a terminal, reorder a line or break it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** Undoes what keyboards and clipboards do to text: unseen marks, long dashes, full-width signs. */
export function plainText(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
}

/** Joins words as a sentence does: "a, b or c". */
export function listWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
