// On the last pass the waste, like the reserve, can only be taken from the top. A card that is out of
// these two stacks, while a lower one of its suit is still in them, has to wait in the columns. If
// every order of unstacking comes to a card for which the columns have no room, the game is lost.
// The test is generous in all else: any card that is not home yet may serve as a holder, or be gone.

import {
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  EVERY_CARD,
  firstMissing,
} from '../../../search/card-sets.ts';
import { LOST, type Memo, UNTOLD, WON } from '../../../search/memo.ts';
import { mix } from '../../../search/transposition-table.ts';
import type { Spec } from '../spec.ts';
import { ColumnCapacity } from './column-capacity.ts';
import type { PackedPosition } from './packed-position.ts';

/** From the bottom, counting from 1. */
const WASTE_CARDS = new Int32Array(64);

/** The test takes no notice of suits in building, and so proves too little where they count most. */
export function suitsLastPass({ passes, build }: Spec): boolean {
  return passes !== 'any' && build !== 'suit';
}
export class LastPass {
  private readonly packed: PackedPosition;
  private readonly capacity: ColumnCapacity;
  private stockA = 0;
  private stockB = 0;
  /** A hash of what stays the same while the stacks are taken down. */
  private seed = 0;

  /** It tests whatever this position holds at the time. */
  constructor(packed: PackedPosition) {
    this.packed = packed;
    this.capacity = new ColumnCapacity(packed);
  }

  provesLoss(memo: Memo): boolean {
    const { talonA, talonB, homeA, homeB, wasteSize, reserveSize, setup } = this.packed;
    let stockA = talonA;
    let stockB = talonB;
    for (let at = 0, size = 1; size <= wasteSize; at++) {
      const card = setup.talon[at] as Code;
      const a = talonA & bitA(card);
      const b = talonB & bitB(card);
      WASTE_CARDS[size] = card;
      size += ((a | b) >>> (card & 31)) & 1;
      stockA ^= a;
      stockB ^= b;
    }
    this.stockA = stockA;
    this.stockB = stockB;
    this.seed = mix(stockA, stockB, homeA, homeB);
    const { columnsA, columnsB, headsA, headsB } = this.packed;
    const heads = setup.spec.gaps === 'free' ? EVERY_CARD : headsA | headsB;
    return !this.comesOut(
      wasteSize,
      reserveSize,
      columnsA | homeA | stockA,
      columnsB | homeB | stockB,
      heads,
      memo,
    );
  }

  /** (outA, outB) are the cards in neither stack, and `heads` those that could start a column while the reserve lasts. */
  private comesOut(
    waste: number,
    reserve: number,
    outA: number,
    outB: number,
    heads: number,
    memo: Memo,
  ): boolean {
    if (waste + reserve === 0) return true;
    const { packed, capacity, stockA, stockB } = this;
    const { homeA, homeB } = packed;

    const headsKey = reserve > 0 ? packed.kindsOf(heads) : 0;
    const at = memo.placeOf(outA, outB, headsKey, this.seed);
    const known = memo.read(at, outA, outB, homeA, homeB, stockA, stockB, headsKey);
    if (known !== UNTOLD) return known === WON;

    // Adding 1 to a lane clears its lowest unbroken row of cards, which are those that could be home.
    capacity.measure(
      outA & (outA + BASE_RANK) & ~stockA,
      outB & (outB + BASE_RANK) & ~stockB,
      packed.takesBack ? outA : outA ^ homeA,
      packed.takesBack ? outB : outB ^ homeB,
    );
    if (capacity.gaps < 0 || (reserve > 0 && capacity.lacksHead(heads))) return false;
    const a = packed.setup.reserveTopA[reserve] as number;
    const b = packed.setup.reserveTopB[reserve] as number;
    const wasteA = bitA(WASTE_CARDS[waste] as Code);
    const wasteB = bitB(WASTE_CARDS[waste] as Code);
    const dueA = firstMissing(outA);
    const dueB = firstMissing(outB);
    // Both are asked first, since the capacity is measured afresh at each step.
    const reserveMoves = reserve > 0 && (((a & dueA) | (b & dueB)) !== 0 || capacity.takes(a | b));
    const wasteMoves =
      waste > 0 && (((wasteA & dueA) | (wasteB & dueB)) !== 0 || capacity.takes(wasteA | wasteB));

    const comesOut =
      (reserveMoves &&
        this.comesOut(waste, reserve - 1, outA | a, outB | b, heads | a | b, memo)) ||
      (wasteMoves && this.comesOut(waste - 1, reserve, outA | wasteA, outB | wasteB, heads, memo));
    memo.write(at, outA, outB, homeA, homeB, stockA, stockB, headsKey, comesOut ? WON : LOST);
    return comesOut;
  }
}
