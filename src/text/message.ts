// Words as data. `npm run text` compiles each catalogue in `en/` to a module in `compiled/`, with a
// constant or a function for each message. A message is plain data, so it can cross to a worker.

import { select as selectCase } from '@messageformat/runtime';

declare const FIXED: unique symbol;

/** A message with no parameters, which needs no rendering. Only a catalogue can make one. */
export type Fixed = string & { readonly [FIXED]: true };

/** Its parts are text, with its `card` and `node` parameters left whole between. */
export type Message = Fixed | { readonly parts: readonly unknown[] };

/** What may stand for a parameter that has no format. */
export type Words = Message | string | number;

/** A card, as far as naming it goes. */
export interface Face {
  readonly rank: number;
  readonly suit: string;
  /** Follows its name, to tell it from a copy. */
  readonly where?: Message;
}

/** Gives a function from @messageformat/core, which returns nested values, the type of a message. */
export function defineMessage<P>(compiled: (params: P) => unknown): (params: P) => Message {
  return (params) => ({ parts: partsOf(compiled(params)) });
}

/** ICU's `select`, which here may also tell cards apart by rank. */
export function select(value: Face | string | undefined, cases: Record<string, unknown>): unknown {
  return selectCase(`${typeof value === 'object' ? value.rank : value}`, cases);
}

/** The parts of a message, or of several in a row. */
export function partsOf<T>(words: unknown): (string | T)[] {
  if (typeof words !== 'object') return [String(words)];
  if (Array.isArray(words)) return words.flatMap(partsOf<T>);
  return (words as { parts?: T[] }).parts ?? [words as T];
}
