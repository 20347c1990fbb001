import type { Pile, Position } from '../../../rules/position.ts';
import { COLUMNS } from '../../../rules/seven-columns.ts';
import {
  bitA,
  bitB,
  type Code,
  codesOf,
  countBits,
  firstMissing,
  heldBy,
  holdersOf,
  KINGS,
  NO_CARD,
  setOf,
  spareHeights,
  surplusKinds,
} from '../../../search/card-sets.ts';
import type { Setup } from './setup.ts';

/**
 * The columns, without which card lies on which: twins can trade their tails, so that does not matter.
 * A card is dealt while it lies where it did at the start, and a head if it is the one of those in
 * its column that is face up. Any other card that shows is built, as is a King that hides nothing.
 */
export class Columns {
  dealtA = 0;
  dealtB = 0;
  shownA = 0;
  shownB = 0;
  readonly setup: Setup;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  packColumns({ piles }: Position): void {
    for (const pile of COLUMNS) {
      const { cards, faceDown } = piles[pile] as Pile;
      const codes = codesOf(cards);
      const [a, b] = setOf(codes.slice(0, faceDown + 1));
      this.dealtA |= a;
      this.dealtB |= b;
      for (const card of codes.slice(faceDown)) this.show(card);
    }
  }

  /** The kinds with more cards showing than are built on them: either twin can be uncovered. */
  freeKinds(): number {
    const { shownA, shownB } = this;
    const coveredA = holdersOf(shownA & ~this.dealtA, 0);
    return surplusKinds(shownA, shownB, coveredA, holdersOf(shownB & ~this.dealtB, 0), false);
  }

  /** The kinds of which both twins show, with nothing built on either. */
  twiceFreeKinds(): number {
    const built = (this.shownA & ~this.dealtA) | (this.shownB & ~this.dealtB);
    return this.shownA & this.shownB & ~holdersOf(built, 0);
  }

  /** The kinds that have a place, given those that are free. */
  fitting(free: number): number {
    // Each column starts with a head or with a King.
    const inUse = countBits(
      this.shownA & (this.dealtA | KINGS),
      this.shownB & (this.dealtB | KINGS),
    );
    return heldBy(free, 0) | (inUse < COLUMNS.length ? KINGS : 0);
  }

  /** `values` are by card. */
  sumOfHeads(values: ArrayLike<number>): number {
    let sum = 0;
    for (let a = this.shownA & this.dealtA; a !== 0; a &= a - 1)
      sum += values[31 - Math.clz32(a & -a)] as number;
    for (let b = this.shownB & this.dealtB; b !== 0; b &= b - 1)
      sum += values[63 - Math.clz32(b & -b)] as number;
    return sum;
  }

  /** Moves a card from wherever it is into the columns, or else out of them. */
  shift(card: Code, isBuilt: boolean): void {
    const a = bitA(card);
    const b = bitB(card);
    const wasHead = ((this.dealtA & a) | (this.dealtB & b)) !== 0;
    this.dealtA &= ~a;
    this.dealtB &= ~b;
    this.shownA = isBuilt ? this.shownA | a : this.shownA & ~a;
    this.shownB = isBuilt ? this.shownB | b : this.shownB & ~b;
    const next = this.setup.beneath[card] as Code;
    if (wasHead && next !== NO_CARD) this.show(next);
  }

  private show(card: Code): void {
    const a = bitA(card);
    const b = bitB(card);
    this.shownA |= a;
    this.shownB |= b;
    if (((a | b) & KINGS) === 0 || this.setup.beneath[card] !== NO_CARD) return;
    this.dealtA &= ~a;
    this.dealtB &= ~b;
  }
}

/** The cards of one word that are next to go up, and spare. */
export function safeCards(home: number, twinsHome: number): number {
  return firstMissing(home) & spareHeights(home, twinsHome);
}
