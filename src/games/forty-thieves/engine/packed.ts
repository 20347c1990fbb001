import { EIGHT_FOUNDATIONS, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Position } from '../../../rules/position.ts';
import { codeOf, suitOf } from '../../../search/card-codes.ts';
import { type Action, TURN } from '../../../search/engine.ts';
import { game } from '../rules.ts';
import { BUILT, builtOn, columnOf, lengthOf, restOf, Setup, topOf } from './setup.ts';

export const COLUMNS = 10;
/** Beside the columns, where an action can take from, and where it can go. */
export const FROM_WASTE = 10;
export const UP = 11;
export const actionOf = (from: number, length: number, to: number): Action =>
  from | (to << 4) | (length << 8);

// A saved position's words: the columns, sorted, come first, and where each really lies comes last.
const WASTE_WORDS = 4;
const HEIGHTS = COLUMNS + WASTE_WORDS;
const COUNTS = HEIGHTS + 1;
const ORDER = COUNTS + 1;

export class PackedThieves {
  readonly keyWords = ORDER;
  readonly width = ORDER + 2;
  readonly setup: Setup;
  /** A bit for each card of the talon that is in the waste. */
  readonly waste = new Int32Array(WASTE_WORDS);
  wasteSize = 0;
  /** How many of the talon have been drawn. */
  drawn = 0;
  /** A byte for each suit: the height of its taller foundation, and above that of the other. */
  heights = 0;
  protected cardsUp = 0;
  protected readonly columns: Int32Array;

  constructor(position: Position) {
    this.setup = new Setup(position);
    this.columns = new Int32Array(this.setup.columns);
    for (const _ of cardsIn(position, WASTE)) this.play(TURN);
    for (const pile of EIGHT_FOUNDATIONS)
      for (const card of cardsIn(position, pile)) this.sendUp(codeOf(card));
  }

  save(words: Int32Array, at: number): void {
    const { columns } = this;
    // Each column's number rides in its lowest bits while they are sorted.
    for (let pile = 0; pile < COLUMNS; pile++) {
      const entry = ((columns[pile] as number) << 4) | pile;
      let place = at + pile;
      for (; place > at && (words[place - 1] as number) > entry; place--)
        words[place] = words[place - 1] as number;
      words[place] = entry;
    }
    words[at + ORDER] = 0;
    words[at + ORDER + 1] = 0;
    for (let place = 0; place < COLUMNS; place++) {
      const entry = words[at + place] as number;
      words[at + place] = entry >> 4;
      (words[at + ORDER + (place & 1)] as number) |= (entry & 15) << (4 * (place >> 1));
    }
    for (let word = 0; word < WASTE_WORDS; word++)
      words[at + COLUMNS + word] = this.waste[word] as number;
    words[at + HEIGHTS] = this.heights;
    words[at + COUNTS] = this.drawn | (this.wasteSize << 8) | (this.cardsUp << 16);
  }

  load(words: Int32Array, at: number): void {
    const { columns, waste } = this;
    for (let place = 0; place < COLUMNS; place++) {
      const pile = ((words[at + ORDER + (place & 1)] as number) >> (4 * (place >> 1))) & 15;
      columns[pile] = words[at + place] as number;
    }
    for (let word = 0; word < WASTE_WORDS; word++)
      waste[word] = words[at + COLUMNS + word] as number;
    const counts = words[at + COUNTS] as number;
    this.heights = words[at + HEIGHTS] as number;
    this.drawn = counts & 255;
    this.wasteSize = (counts >> 8) & 255;
    this.cardsUp = counts >> 16;
  }

  play(action: Action): void {
    const { columns, waste } = this;
    if (action === TURN) {
      (waste[this.drawn >> 5] as number) |= 1 << this.drawn;
      this.drawn++;
      this.wasteSize++;
      return;
    }
    const from = action & 15;
    const to = (action >> 4) & 15;
    const length = action >> 8;
    const column = this.columnAt(from);
    if (from === FROM_WASTE) {
      const index = this.wasteIndex();
      (waste[index >> 5] as number) ^= 1 << index;
      this.wasteSize--;
    } else {
      columns[from] = this.leftOf(column, length);
    }
    if (to === UP) {
      this.sendUp(topOf(column));
    } else {
      columns[to] = builtOn(columns[to] as number, topOf(column), length);
    }
  }

  isWon(): boolean {
    return this.cardsUp === game.cards;
  }

  /** What is left of a column without so many of its top run. */
  protected leftOf(column: number, length: number): number {
    return length < lengthOf(column)
      ? column - length * BUILT
      : (this.setup.rests[restOf(column)] as number);
  }

  /** The waste's top card passes for a column of its own. */
  protected columnAt(pile: number): number {
    if (pile < COLUMNS) return this.columns[pile] as number;
    return this.wasteSize === 0 ? 0 : columnOf(this.setup.talon[this.wasteIndex()] as number, 1, 0);
  }

  /** What the card's going up adds to the heights, or 0 if it cannot go. */
  protected takenBy(card: number): number {
    const shift = suitOf(card) << 3;
    const below = (card >> 2) - 1;
    if (((this.heights >> shift) & 15) === below) return 1 << shift;
    return ((this.heights >> (shift + 4)) & 15) === below ? 16 << shift : 0;
  }

  /** Where the waste's top card is in the talon. */
  private wasteIndex(): number {
    let word = (this.drawn - 1) >> 5;
    while (this.waste[word] === 0) word--;
    return 32 * word + 31 - Math.clz32(this.waste[word] as number);
  }

  private sendUp(card: number): void {
    this.heights = (this.heights + this.takenBy(card)) | 0;
    this.cardsUp++;
  }
}
