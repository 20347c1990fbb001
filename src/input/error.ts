import * as words from '../text/compiled/input.ts';
import type { Message, Words } from '../text/message.ts';
import { say } from '../text/say.ts';

const LONGEST_QUOTE = 40;

/** Input that cannot be used. The message names the cause, in words fit to show. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

export function fault(cause: Message): InputError {
  return new InputError(say(cause));
}

/** Runs `read`, and puts `place` before the message of any InputError that it throws. */
export function readAt<T>(place: Words, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? faultAt(place, error.message) : error;
  }
}

/** What `read` gives, or undefined if it refuses its input. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function faultAt(place: Words, cause: Words): InputError {
  return fault(words.faultAt({ place, cause }));
}

export function mustBe(name: Words, wanted: Words, value: unknown): InputError {
  return fault(words.mustBe({ name, wanted, value: quote(value) }));
}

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
