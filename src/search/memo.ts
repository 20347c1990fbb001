import { mix } from './transposition-table.ts';

const ENTRY_WORDS = 8;
/** The word after the key: twice the era of the entry, plus 1 if the position is won. */
const OUTCOME = 7;
const LAST_ERA = 2 ** 28;
/** A small search keeps to this many entries, which the processor's cache can hold. */
const FIRST_ENTRIES = 2 ** 15;

export const LOST = 0;
export const WON = 1;
export const UNTOLD = 2;
export type Outcome = typeof LOST | typeof WON | typeof UNTOLD;

/** Remembers outcomes in the easier games, under exact keys of seven words. A new entry may push out an old one. */
export class Memo {
  private readonly words: Int32Array;
  private mask = 0;
  private written = 0;
  /** Entries of earlier eras do not count, so that clearing costs nothing. */
  private era = 0;

  /** `bytes` is a power of two. */
  constructor(bytes: number) {
    this.words = new Int32Array(bytes / 4);
    this.clear();
  }

  clear(): void {
    this.mask = Math.min(FIRST_ENTRIES, this.words.length / ENTRY_WORDS) - 1;
    this.written = 0;
    if (++this.era < LAST_ERA) return;
    this.words.fill(0);
    this.era = 1;
  }

  placeOf(a: number, b: number, c: number, d: number): number {
    return (mix(a, b, c, d) & this.mask) * ENTRY_WORDS;
  }

  read(
    at: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    g: number,
  ): Outcome {
    const { words } = this;
    const outcome = words[at + OUTCOME] as number;
    const matches =
      outcome >> 1 === this.era &&
      words[at] === a &&
      words[at + 1] === b &&
      words[at + 2] === c &&
      words[at + 3] === d &&
      words[at + 4] === e &&
      words[at + 5] === f &&
      words[at + 6] === g;
    return matches ? ((outcome & 1) as Outcome) : UNTOLD;
  }

  write(
    at: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    g: number,
    outcome: Outcome,
  ): void {
    const { words } = this;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    words[at + 4] = e;
    words[at + 5] = f;
    words[at + 6] = g;
    words[at + OUTCOME] = 2 * this.era + outcome;
    // Half of the entries are then looked for elsewhere, which is no worse than pushing them out.
    if (++this.written > this.mask && (this.mask + 1) * ENTRY_WORDS < words.length)
      this.mask = 2 * this.mask + 1;
  }

  forgetLoss(at: number): void {
    if (((this.words[at + OUTCOME] as number) & 1) === LOST) this.words[at + OUTCOME] = 0;
  }
}
