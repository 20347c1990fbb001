import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn, type PileId } from '../../../rules/position.ts';
import { talonOf } from '../../../rules/stock.ts';
import { bitA, bitB, type Code, codeOf, codesOf } from '../../../search/card-sets.ts';
import { TalonOrder } from '../../../search/talon.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { type Spec, specOf } from '../spec.ts';

/** More cards than any talon holds. */
const LONGEST_FRONT = 64;

export function codesIn(position: CanfieldPosition, ...piles: PileId[]): Code[] {
  const codes: Code[] = [];
  for (const pile of piles)
    for (const card of cardsIn(position, pile)) codes.push(codeOf(card, position.baseRank));
  return codes;
}

export function talonCodes(position: CanfieldPosition): Code[] {
  return codesOf(talonOf(position), position.baseRank);
}

/** What never changes during a search: the rules, and the order of the reserve and of the talon. */
export class Setup extends TalonOrder {
  /** By the reserve's size: the set of its top card, and of its top three. */
  readonly reserveTopA: number[] = [0];
  readonly reserveTopB: number[] = [0];
  readonly soonA: number[] = [0];
  readonly soonB: number[] = [0];
  /** By a number of cards: the set of the talon's first so many, or of all if it has fewer. */
  readonly frontA: number[] = new Array(LONGEST_FRONT).fill(this.talonA);
  readonly frontB: number[] = new Array(LONGEST_FRONT).fill(this.talonB);
  readonly spec: Spec;

  constructor(position: CanfieldPosition) {
    super(talonCodes(position), specOf(position));
    this.spec = specOf(position);
    this.orderReserve(codesIn(position, RESERVE));
    for (let index = 0; index < this.talon.length; index++) {
      this.frontA[index] = this.earlierA[this.talon[index] as Code] as number;
      this.frontB[index] = this.earlierB[this.talon[index] as Code] as number;
    }
  }

  /** From bottom to top. A player that cannot see the order tries one guess after another. */
  orderReserve(cards: readonly Code[]): void {
    const { reserveTopA, reserveTopB, soonA, soonB } = this;
    for (let size = 1; size <= cards.length; size++) {
      const a = bitA(cards[size - 1] as Code);
      const b = bitB(cards[size - 1] as Code);
      const fourth = Math.max(0, size - 3);
      reserveTopA[size] = a;
      reserveTopB[size] = b;
      soonA[size] = a | ((soonA[size - 1] as number) ^ (reserveTopA[fourth] as number));
      soonB[size] = b | ((soonB[size - 1] as number) ^ (reserveTopB[fourth] as number));
    }
  }
}
