import * as words from '../text/compiled/input.ts';

const LONGEST_QUOTE = 40;

/** Shows a piece of input in a message: short, on one line, and without control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? words.aList : words.anObject;
  }
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return printable(typeof value === 'string' ? `"${short}"` : short);
}

/** Replaces whatever could steer a terminal, reorder a line or break it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
