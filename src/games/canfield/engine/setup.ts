import { RESERVE, STOCK, WASTE } from '../../../rules/piles.ts';
import { bitA, bitB, type Code } from '../../../search/card-sets.ts';
import { type StockReach, stockReachOf } from '../../../search/stock-reach.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { type Spec, specOf } from '../spec.ts';
import { codesIn } from './codes.ts';

/** The talon is the waste and the stock as one row of cards, in the order that they turn up. */
export function talonOf(position: CanfieldPosition): Code[] {
  return codesIn(position, WASTE).concat(codesIn(position, STOCK).reverse());
}

/** What never changes during a search: the rules, and the order of the reserve and of the talon. */
export class Setup {
  /** By the reserve's size: the set of its top card. */
  readonly reserveTopA: number[] = [0];
  readonly reserveTopB: number[] = [0];
  /** The same for its top three. */
  readonly soonA: number[] = [0];
  readonly soonB: number[] = [0];
  /** By card: the set of cards that come before it in the talon. */
  readonly earlierA: number[] = new Array(64).fill(0);
  readonly earlierB: number[] = new Array(64).fill(0);
  /** By a number of cards: the set of the talon's first so many, or of all if it has fewer. */
  readonly frontA: number[] = new Array(64);
  readonly frontB: number[] = new Array(64);
  readonly talon: Code[];
  readonly talonA: number = 0;
  readonly talonB: number = 0;
  readonly reach: StockReach;
  readonly spec: Spec;
  readonly limitsPasses: boolean;

  constructor(position: CanfieldPosition) {
    this.orderReserve(codesIn(position, RESERVE));
    this.talon = talonOf(position);
    this.spec = specOf(position);
    this.reach = stockReachOf(this.spec.draw);
    this.limitsPasses = this.spec.passes !== 'any';
    for (let index = 0; index < this.talon.length; index++) {
      const card = this.talon[index] as Code;
      this.frontA[index] = this.talonA;
      this.frontB[index] = this.talonB;
      this.earlierA[card] = this.talonA;
      this.earlierB[card] = this.talonB;
      this.talonA |= bitA(card);
      this.talonB |= bitB(card);
    }
    this.frontA.fill(this.talonA, this.talon.length);
    this.frontB.fill(this.talonB, this.talon.length);
  }

  /** From bottom to top. A player that cannot see the order tries one guess after another. */
  orderReserve(cards: readonly Code[]): void {
    const { reserveTopA, reserveTopB, soonA, soonB } = this;
    for (let index = 0; index < cards.length; index++) {
      const third = Math.max(0, index - 2);
      reserveTopA[index + 1] = bitA(cards[index] as Code);
      reserveTopB[index + 1] = bitB(cards[index] as Code);
      soonA[index + 1] =
        ((soonA[index] as number) ^ (reserveTopA[third] as number)) | bitA(cards[index] as Code);
      soonB[index + 1] =
        ((soonB[index] as number) ^ (reserveTopB[third] as number)) | bitB(cards[index] as Code);
    }
  }
}
