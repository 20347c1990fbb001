// How much room the columns have, given the cards that must be in them and those that may be.
//
// The cards of each kind are counted in layers: the first holds the kinds with a card, the second
// those with two, and so on. Within a layer, an unbroken row of cards can be one run. It is needed
// if it holds a card that must be there, and can be left out if not. Two words hold four rows of
// thirteen bits: the four layers in any suit, or else two layers of the two chains of red on black.

import {
  atLeastThree,
  atLeastTwo,
  countBits,
  inBoth,
  inEither,
  layers,
  otherColour,
} from '../../../search/card-sets.ts';
import { COLUMNS } from '../rules/position.ts';
import type { PackedPosition } from './packed-position.ts';

const ODD_HEIGHTS = 0x0aaa_0aaa;
const PAST_LAST = 13;

export class ColumnCapacity {
  /** How many columns the cards that must be there leave empty. Below 0 if they do not fit. */
  gaps = 0;
  private waitingLow = 0;
  private waitingHigh = 0;
  private holdersLow = 0;
  private holdersHigh = 0;
  private readonly anySuit: boolean;
  private readonly wrap: number;

  constructor({ anySuit, wrap }: PackedPosition) {
    this.anySuit = anySuit;
    this.wrap = wrap;
  }

  /** The cards that must wait in the columns, and a wider set of those that could serve as holders. */
  measure(waitingA: number, waitingB: number, holdersA: number, holdersB: number): void {
    this.waitingLow = this.lowLayers(waitingA | waitingB, waitingA & waitingB);
    this.waitingHigh = this.highLayers(waitingA | waitingB, waitingA & waitingB);
    this.holdersLow = this.lowLayers(holdersA | holdersB, holdersA & holdersB);
    this.holdersHigh = this.highLayers(holdersA | holdersB, holdersA & holdersB);
    this.gaps =
      COLUMNS.length -
      countBits(
        this.pastRows(this.waitingLow, this.holdersLow),
        this.pastRows(this.waitingHigh, this.holdersHigh),
      );
  }

  /** Whether some run has none of these kinds, to start its column, at or above its highest waiting card. */
  lacksHead(kinds: number): boolean {
    const { holdersLow, holdersHigh } = this;
    const others = ~this.inRows(kinds);
    const low = this.pastRows(this.waitingLow & others, holdersLow & others) & ~holdersLow;
    return (
      (low | (this.pastRows(this.waitingHigh & others, holdersHigh & others) & ~holdersHigh)) !== 0
    );
  }

  /** Whether a card of this kind can go into a gap, or on a run that is needed anyway. */
  takes(kind: number): boolean {
    if (this.gaps > 0) return true;
    const { holdersLow, holdersHigh, anySuit } = this;
    const places = this.inRows(kind);
    const takenLow = this.fromMarksUp(this.waitingLow, holdersLow) & places;
    const takenHigh = this.fromMarksUp(this.waitingHigh, holdersHigh) & places;
    // It joins the first layer whose run leaves its height free.
    const isLow = takenLow !== places;
    const free = places ^ (isLow ? takenLow : takenHigh);
    const place = anySuit ? free & -free : free;
    const holders = isLow ? holdersLow : holdersHigh;
    const holder = ((place << 1) | this.wrapped(place << 1)) & holders;
    if (holder === 0) return false;
    const past = this.pastRows(holder, holders);
    // A row that wraps all the way round has no top.
    return (
      past === 0 ||
      (past & this.pastRows(isLow ? this.waitingLow : this.waitingHigh, holders)) !== 0
    );
  }

  /** `one` and `two` mark the ranks and colours with at least one card, and with two. */
  private lowLayers(one: number, two: number): number {
    if (!this.anySuit) return this.inRows(one);
    return layers(inEither(one), atLeastTwo(one, two));
  }

  private highLayers(one: number, two: number): number {
    if (!this.anySuit) return this.inRows(two);
    return layers(atLeastThree(one, two), inBoth(two));
  }

  /** Puts each kind just below its holders. In colours, that swaps the lanes at every other height. */
  private inRows(kinds: number): number {
    return this.anySuit
      ? inEither(kinds)
      : (kinds & ~ODD_HEIGHTS) | otherColour(kinds & ODD_HEIGHTS);
  }

  /** Where a bit past the last rank goes on, if that may be built on the base rank. */
  private wrapped(word: number): number {
    const bases = (word >> PAST_LAST) & this.wrap;
    return this.anySuit ? bases : otherColour(bases);
  }

  /** The bit above each unbroken row that holds one of the marks: adding them carries one out of it. */
  private pastRows(marks: number, rows: number): number {
    const wrapped = this.wrapped(rows + marks);
    return (
      ((rows + (marks | (wrapped & rows))) & ~rows & ~(this.wrap << PAST_LAST)) | (wrapped & ~rows)
    );
  }

  /** Of each row, the part from its lowest mark to its top. */
  private fromMarksUp(marks: number, rows: number): number {
    const all = marks | (this.wrapped(rows + marks) & rows);
    return (~(rows + all) | all) & rows;
  }
}
