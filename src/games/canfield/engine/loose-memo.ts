import { mix } from '../../../search/transposition-table.ts';
import type { PackedPosition } from './packed-position.ts';

const ENTRIES = 1 << 15;
const ENTRY_WORDS = 8;
/** The word after the key: twice the era of the entry, plus 1 if the position is won. */
const OUTCOME = 7;
const LAST_ERA = 2 ** 28;
export const MEMO_BYTES = 4 * ENTRIES * ENTRY_WORDS;

export const LOST = 0;
export const WON = 1;
export const UNTOLD = 2;
export type Outcome = typeof LOST | typeof WON | typeof UNTOLD;

/** Remembers outcomes in the loose game, under exact keys. A new entry may push out an old one. */
export class LooseMemo {
  private readonly words = new Int32Array(ENTRIES * ENTRY_WORDS);
  /** Entries of earlier eras do not count, so that clearing costs nothing. */
  private era = 1;

  clear(): void {
    if (++this.era < LAST_ERA) return;
    this.words.fill(0);
    this.era = 1;
  }

  placeOf(packed: PackedPosition, lockedA: number, lockedB: number): number {
    const hash = mix(
      packed.columnsA,
      packed.columnsB,
      packed.headsA | packed.homeA | lockedA,
      packed.headsB | packed.homeB | lockedB,
    );
    return (hash & (ENTRIES - 1)) * ENTRY_WORDS;
  }

  read(at: number, packed: PackedPosition, lockedA: number, lockedB: number): Outcome {
    const { words } = this;
    const outcome = words[at + OUTCOME] as number;
    const matches =
      outcome >> 1 === this.era &&
      words[at] === packed.columnsA &&
      words[at + 1] === packed.columnsB &&
      words[at + 2] === (packed.headsA | packed.homeA) &&
      words[at + 3] === (packed.headsB | packed.homeB) &&
      words[at + 4] === lockedA &&
      words[at + 5] === lockedB &&
      words[at + 6] === packed.reserveSize;
    return matches ? ((outcome & 1) as Outcome) : UNTOLD;
  }

  write(
    at: number,
    packed: PackedPosition,
    lockedA: number,
    lockedB: number,
    outcome: Outcome,
  ): void {
    const { words } = this;
    words[at] = packed.columnsA;
    words[at + 1] = packed.columnsB;
    words[at + 2] = packed.headsA | packed.homeA;
    words[at + 3] = packed.headsB | packed.homeB;
    words[at + 4] = lockedA;
    words[at + 5] = lockedB;
    words[at + OUTCOME] = 2 * this.era + outcome;
    words[at + 6] = packed.reserveSize;
  }

  forgetLoss(at: number): void {
    if (((this.words[at + OUTCOME] as number) & 1) === LOST) this.words[at + OUTCOME] = 0;
  }
}
