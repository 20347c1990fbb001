import { FOUNDATIONS, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Position } from '../../../rules/position.ts';
import { redealsLeft } from '../../../rules/stock.ts';
import {
  bitA,
  bitB,
  type Code,
  codesOf,
  countBits,
  EVERY_CARD,
  NO_CARD,
  setOf,
} from '../../../search/card-sets.ts';
import type { Action } from '../../../search/engine.ts';
import { stockRulesOf } from '../listing.ts';
import { Columns } from './columns.ts';
import { Setup } from './setup.ts';

/** An action is a card's code, plus where it goes: to the columns if nothing is added. */
export const CARD_OF_ACTION = 63;
export const UP = 64;
/** From the talon to the columns, for the very next action to make use of. */
export const LAY = 128;

/** After the key. From the lowest bit: six for the waste's size, two for the redeals, and the card just laid, plus 1. */
const DETAILS = 4;

/** A position as sets of cards. Any card that turning the stock can reach is played in one action. */
export class PackedKlondike extends Columns {
  readonly keyWords = DETAILS;
  readonly width = DETAILS + 1;
  homeA = 0;
  homeB = 0;
  talonA = 0;
  talonB = 0;
  talonSize = 0;
  wasteSize = 0;
  /** How many are left. With endless passes it stays at 1. */
  redeals = 1;
  /** The talon card that the last action laid in the columns, if the next must make use of it. */
  laid: Code = NO_CARD;

  constructor(position: Position) {
    super(new Setup(position));
    this.packColumns(position);
    for (const pile of FOUNDATIONS) {
      const [a, b] = setOf(codesOf(cardsIn(position, pile)));
      this.homeA |= a;
      this.homeB |= b;
    }
    this.talonA = this.setup.talonA;
    this.talonB = this.setup.talonB;
    this.talonSize = this.setup.talon.length;
    this.wasteSize = cardsIn(position, WASTE).length;
    if (this.setup.limitsPasses) this.redeals = redealsLeft(position, stockRulesOf(position));
  }

  save(words: Int32Array, at: number): void {
    words[at] = this.dealtA | this.talonA;
    words[at + 1] = this.dealtB | this.talonB;
    words[at + 2] = this.shownA;
    words[at + 3] = this.shownB;
    words[at + DETAILS] = this.wasteSize | (this.redeals << 6) | ((this.laid + 1) << 8);
  }

  load(words: Int32Array, at: number): void {
    const unmovedA = words[at] as number;
    const unmovedB = words[at + 1] as number;
    const details = words[at + DETAILS] as number;
    this.shownA = words[at + 2] as number;
    this.shownB = words[at + 3] as number;
    this.talonA = unmovedA & this.setup.talonA;
    this.talonB = unmovedB & this.setup.talonB;
    this.dealtA = unmovedA ^ this.talonA;
    this.dealtB = unmovedB ^ this.talonB;
    this.homeA = EVERY_CARD ^ (unmovedA | this.shownA);
    this.homeB = EVERY_CARD ^ (unmovedB | this.shownB);
    this.talonSize = countBits(this.talonA, this.talonB);
    this.wasteSize = details & 63;
    this.redeals = (details >> 6) & 3;
    this.laid = (details >> 8) - 1;
  }

  play(action: Action): void {
    const card = action & CARD_OF_ACTION;
    const a = bitA(card);
    const b = bitB(card);
    const goesUp = (action & UP) !== 0;
    this.homeA = goesUp ? this.homeA | a : this.homeA & ~a;
    this.homeB = goesUp ? this.homeB | b : this.homeB & ~b;
    this.shift(card, !goesUp);
    this.laid = action >= LAY ? card : NO_CARD;
    if (((this.talonA & a) | (this.talonB & b)) === 0) return;
    const place = this.setup.placeOf(card, this.talonA, this.talonB);
    const { limitsPasses, reach } = this.setup;
    if (limitsPasses && !reach.turnsUp(place, this.wasteSize, this.talonSize, false))
      this.redeals--;
    this.talonA ^= a;
    this.talonB ^= b;
    this.talonSize--;
    this.wasteSize = place - 1;
  }

  isWon(): boolean {
    return (this.homeA & this.homeB) === EVERY_CARD;
  }

  turnsTo(card: Code): number {
    return this.setup.turnsTo(card, this.talonA, this.talonB, this.wasteSize);
  }

  /** Whether turning the stock leads here from a saved position with the same cards, with no fewer passes left. */
  followsFrom(words: Int32Array, at: number, mayTurn: boolean): boolean {
    const details = words[at + DETAILS] as number;
    const laid = (details >> 8) - 1;
    if (laid !== NO_CARD && laid !== this.laid) return false;
    return this.setup.followsFrom(details, this.wasteSize, this.redeals, this.talonSize, mayTurn);
  }
}
