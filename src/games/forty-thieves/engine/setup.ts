// Forty Thieves as a few words. A card is its rank times four plus its suit, so its copies are alike.

import { cardsIn, type Position } from '../../../rules/position.ts';
import { talonOf } from '../../../rules/stock.ts';
import { codeOf } from '../../../search/card-codes.ts';
import { COLUMNS } from '../rules.ts';

// A column is one word: its top card, the length of the run that this ends, and which of the dealt
// runs lies beneath. An empty column is 0.
export const topOf = (column: number): number => column & 63;
export const lengthOf = (column: number): number => (column >> 6) & 15;
export const restOf = (column: number): number => column >> 10;
/** Added to a column for each card that is built on it. */
export const BUILT = (1 << 6) - 4;
export const columnOf = (top: number, length: number, rest: number): number =>
  top | (length << 6) | (rest << 10);

/** A column with a run put on it, given by its top card and its length. */
export const builtOn = (column: number, top: number, length: number): number =>
  column === 0 ? columnOf(top, length, 0) : column + length * BUILT;

/** A card's bit in its word of a set, as in card-sets.ts. The word is B if `card & 2`. */
export const bitOf = (card: number): number => 1 << ((card >> 2) - 1 + ((card & 1) << 4));

/** What never changes during a search. */
export class Setup {
  /** The columns as they start. */
  readonly columns: readonly number[];
  /** By `restOf` a column: that column once its top run has gone. */
  readonly rests: number[] = [0];
  /** The waste and the stock as one row, in the order that they turn up. */
  readonly talon: Uint8Array;
  /**
   * By card, and 64 further on for its second foundation: how much of the talon must have been drawn
   * for all the cards that go up before it to be out.
   */
  readonly dueAt = new Uint8Array(128);
  /** By how much of the talon is drawn, four words: the set of the cards that are not, and of those with a copy that is not. */
  readonly undrawn: Int32Array;

  constructor(position: Position) {
    this.columns = COLUMNS.map((pile) => {
      let column = 0;
      for (const card of cardsIn(position, pile).map(codeOf)) {
        if (topOf(column) === card + 4) column += BUILT;
        else column = columnOf(card, 1, column === 0 ? 0 : this.rests.push(column) - 1);
      }
      return column;
    });
    this.talon = new Uint8Array(talonOf(position).map(codeOf));

    const undrawn = new Int32Array(4 * (this.talon.length + 1));
    for (let drawn = this.talon.length - 1; drawn >= 0; drawn--) {
      const card = this.talon[drawn] as number;
      const at = 4 * drawn + ((card & 2) >> 1);
      for (let word = 4 * drawn; word < 4 * drawn + 4; word++)
        undrawn[word] = undrawn[word + 4] as number;
      (undrawn[at + 2] as number) |= (undrawn[at] as number) & bitOf(card);
      (undrawn[at] as number) |= bitOf(card);
    }
    this.undrawn = undrawn;

    const outAt = new Uint8Array(128);
    this.talon.forEach((card, index) => {
      outAt[card] = outAt[card + 64] as number;
      outAt[card + 64] = index + 1;
    });
    for (let card = 4; card < 124; card++)
      this.dueAt[card + 4] =
        card % 64 < 56 ? Math.max(this.dueAt[card] as number, outAt[card] as number) : 0;
  }
}
