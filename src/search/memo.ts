import { mix } from './transposition-table.ts';

/** A key's seven words, and one to keep it within a line of the processor's cache. */
const ENTRY_WORDS = 8;
/** A small search keeps to this many entries, which the processor's cache can hold. */
const FIRST_ENTRIES = 2 ** 15;

export const UNTOLD = 0;
export const LOST = 1;
export const WON = 2;
export type Outcome = typeof LOST | typeof WON | typeof UNTOLD;

/** Remembers outcomes in the easier games, under exact keys of seven words. A new entry may push out an old one. */
export class Memo {
  /** The entries that count as lost only because a search is or was at them. Each is to be concluded. */
  readonly assumed: number[] = [];
  private readonly keys: Int32Array;
  /** Apart from the keys, so that little is read to find an entry empty, and little is cleared. */
  private readonly outcomes: Uint8Array;
  private mask: number;
  private written = 0;

  /** `bytes` is a power of two. */
  constructor(bytes: number) {
    this.keys = new Int32Array(bytes / 4);
    this.outcomes = new Uint8Array(bytes / 4 / ENTRY_WORDS);
    this.mask = Math.min(FIRST_ENTRIES, this.outcomes.length) - 1;
  }

  clear(): void {
    if (this.written > 0) this.outcomes.fill(UNTOLD, 0, this.mask + 1);
    this.mask = Math.min(this.mask, FIRST_ENTRIES - 1);
    this.written = 0;
  }

  placeOf(a: number, b: number, c: number, d: number): number {
    return mix(a, b, c, d) & this.mask;
  }

  read(
    entry: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    g: number,
  ): Outcome {
    const { keys } = this;
    const at = entry * ENTRY_WORDS;
    const outcome = this.outcomes[entry] as Outcome;
    const matches =
      outcome !== UNTOLD &&
      keys[at] === a &&
      keys[at + 1] === b &&
      keys[at + 2] === c &&
      keys[at + 3] === d &&
      keys[at + 4] === e &&
      keys[at + 5] === f &&
      keys[at + 6] === g;
    return matches ? outcome : UNTOLD;
  }

  write(
    entry: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    g: number,
    outcome: Outcome,
  ): void {
    const { keys, outcomes } = this;
    const at = entry * ENTRY_WORDS;
    keys[at] = a;
    keys[at + 1] = b;
    keys[at + 2] = c;
    keys[at + 3] = d;
    keys[at + 4] = e;
    keys[at + 5] = f;
    keys[at + 6] = g;
    outcomes[entry] = outcome;
    // Half of the entries are then looked for elsewhere, which is no worse than pushing them out.
    if (++this.written > this.mask && this.mask + 1 < outcomes.length)
      this.mask = 2 * this.mask + 1;
  }

  /** Ends the assumptions after the first so many. They hold only if the search that made them was lost. */
  conclude(earlier: number, outcome: Outcome): Outcome {
    const { assumed, outcomes } = this;
    while (assumed.length > earlier) {
      const entry = assumed.pop() as number;
      if (outcome !== LOST && outcomes[entry] === LOST) outcomes[entry] = UNTOLD;
    }
    return outcome;
  }
}
