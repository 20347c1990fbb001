import type { StockRules } from '../rules/stock.ts';
import { bitA, bitB, type Code } from './card-sets.ts';
import { type StockReach, stockReachOf } from './stock-reach.ts';

/** The talon is the waste and the stock as one row of cards, in the order that they turn up. */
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
}
