import type { StockRules } from '../rules/stock.ts';
import { bitA, bitB, type Code, countBits } from './card-sets.ts';

const LONGEST_TALON = 64;

/**
 * What turning a stock can reach. The talon is the waste and the stock as one row, in the
 * order that its cards turn up. A card's `place` in it counts from 1: the waste's size when it is on top.
 */
class StockReach {
  readonly draw: number;
  /** By a number of cards: the draws that turn them, and whether those are all full. Faster than dividing. */
  private readonly draws: Uint8Array;
  private readonly inStep: Uint8Array;

  constructor(draw: number) {
    const counts = { length: LONGEST_TALON };
    this.draw = draw;
    this.draws = Uint8Array.from(counts, (_, cards) => Math.ceil(cards / draw));
    this.inStep = new Uint8Array(2 * LONGEST_TALON).map((_, cards) =>
      Number(cards < LONGEST_TALON && cards % draw === 0),
    );
  }

  /** Whether drawing on from a waste of this size stops at the place, before the stock ends. */
  stopsAt(place: number, waste: number): boolean {
    return this.inStep[(place - waste) & (2 * LONGEST_TALON - 1)] === 1;
  }

  /** Whether turning alone brings the place to the top, in this pass or any next one. */
  turnsUp(place: number, waste: number, size: number, mayRedeal: boolean): boolean {
    return this.reaches(place, waste, size, mayRedeal ? 1 : 0) === 1;
  }

  /** The same in ones and zeros, with no branch for the processor to guess wrong. */
  reaches(place: number, waste: number, size: number, mayRedeal: number): number {
    const { inStep } = this;
    const inThisPass = inStep[(place - waste) & (2 * LONGEST_TALON - 1)] as number;
    return inThisPass | (mayRedeal & (inStep[place] as number)) | (((place ^ size) - 1) >>> 31);
  }

  /** How many draws turn so many cards. */
  drawsFor(cards: number): number {
    return this.draws[cards] as number;
  }

  /** How often the stock is pressed to bring up a place that does turn up. */
  turnsTo(place: number, waste: number, size: number): number {
    const { draws } = this;
    if (place === size || this.stopsAt(place, waste)) return draws[place - waste] as number;
    return (draws[size - waste] as number) + 1 + (draws[place] as number);
  }

  /** The waste's size, or 0 when turning reaches just what it does from a fresh pass. */
  offsetOf(waste: number, size: number): number {
    return this.inStep[waste] === 1 || waste === size ? 0 : waste;
  }
}

const BY_DRAW: StockReach[] = [];

function stockReachOf(draw: number): StockReach {
  BY_DRAW[draw] ??= new StockReach(draw);
  return BY_DRAW[draw];
}

/** The talon as it was at the start. Its methods take the set (a, b) of the cards that are still in it. */
export class TalonOrder {
  readonly talon: readonly Code[];
  readonly talonA: number = 0;
  readonly talonB: number = 0;
  /** By card: the set of cards that come before it. */
  readonly earlierA: number[] = new Array(64).fill(0);
  readonly earlierB: number[] = new Array(64).fill(0);
  readonly reach: StockReach;
  readonly limitsPasses: boolean;

  constructor(talon: readonly Code[], { draw, passes }: StockRules) {
    this.talon = talon;
    this.reach = stockReachOf(draw);
    this.limitsPasses = passes !== 'any';
    for (const card of talon) {
      this.earlierA[card] = this.talonA;
      this.earlierB[card] = this.talonB;
      this.talonA |= bitA(card);
      this.talonB |= bitB(card);
    }
  }

  placeOf(card: Code, a: number, b: number): number {
    return 1 + countBits(a & (this.earlierA[card] as number), b & (this.earlierB[card] as number));
  }

  /** How often the stock is pressed to bring up a card that can be played: never, unless it is in the talon. */
  turnsTo(card: Code, a: number, b: number, waste: number): number {
    if (((a & bitA(card)) | (b & bitB(card))) === 0) return 0;
    return this.reach.turnsTo(this.placeOf(card, a, b), waste, countBits(a, b));
  }

  /** Those of one word's cards that turning the stock brings up. `first` is the word's first code. */
  turningUp(
    cards: number,
    first: Code,
    a: number,
    b: number,
    waste: number,
    redeals: number,
  ): number {
    if (this.reach.draw === 1 && redeals > 0) return cards;
    const size = countBits(a, b);
    let found = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const place = this.placeOf(first + 31 - Math.clz32(bit), a, b);
      found |= bit & -this.reach.reaches(place, waste, size, redeals > 0 ? 1 : 0);
    }
    return found;
  }

  /**
   * Whether turning the stock leads to this waste from a saved one, with no fewer passes left. The
   * lowest six bits of `saved` are its size, and the next two its redeals.
   */
  followsFrom(
    saved: number,
    waste: number,
    redeals: number,
    size: number,
    mayTurn: boolean,
  ): boolean {
    const spare = ((saved >> 6) & 3) - redeals;
    if (!mayTurn) return spare === 0 && (saved & 63) === waste;
    return (
      spare >= 0 && this.reach.turnsUp(waste, saved & 63, size, spare > 0 || !this.limitsPasses)
    );
  }
}
