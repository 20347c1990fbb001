// Words as data. `npm run text` compiles each catalogue in `en/` to a module in `compiled/`, with a
// constant or a function for each message. A message is plain data, so it can cross to a worker.

declare const FIXED: unique symbol;

/** A message with no parameters, which needs no rendering. Only a catalogue can make one. */
export type Fixed = string & { readonly [FIXED]: true };

export type Message = Fixed | { readonly pattern: Pattern; readonly params: Params };

export type Params = Readonly<Record<string, unknown>>;

/** An ICU message, parsed: literal text, and the places of its parameters. */
export type Pattern = readonly (string | Placeholder)[];

/** `style` holds the cases of a `select` or a `plural`, or else the format's own word, if any. */
export type Placeholder = readonly [
  name: string,
  format?: string,
  style?: string | Readonly<Record<string, Pattern>>,
];

/** What may stand for a parameter that has no format. */
export type Words = Message | string | number;

/** A card, as far as naming it goes. */
export interface Face {
  readonly rank: number;
  readonly suit: string;
}
