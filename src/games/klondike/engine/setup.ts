import type { Card } from '../../../cards/card.ts';
import type { Pile, Position } from '../../../rules/position.ts';
import { COLUMNS } from '../../../rules/seven-columns.ts';
import { talonOf } from '../../../rules/stock.ts';
import { type Code, codeOf, codesOf, NO_CARD } from '../../../search/card-sets.ts';
import { TalonOrder } from '../../../search/talon.ts';
import { stockRulesOf } from '../listing.ts';

/** What never changes during a search: the rules, and the order of the talon and of the face-down cards. */
export class Setup extends TalonOrder {
  /** By card: the one that it hides, or NO_CARD. */
  readonly beneath = new Int8Array(64).fill(NO_CARD);
  /** By card: how many it hides. */
  readonly depths = new Uint8Array(64);
  /** The first face-up card of each column that has face-down ones. */
  private readonly heads: Code[] = [];

  constructor(position: Position) {
    super(codesOf(talonOf(position)), stockRulesOf(position));
    for (const pile of COLUMNS) {
      const { cards, faceDown } = position.piles[pile] as Pile;
      if (faceDown > 0) this.heads.push(codeOf(cards[faceDown] as Card));
      for (let at = 1; at <= faceDown; at++) {
        const card = codeOf(cards[at] as Card);
        this.beneath[card] = codeOf(cards[at - 1] as Card);
        this.depths[card] = at;
      }
    }
  }

  /** Deals the face-down cards afresh. A player that cannot see them tries one guess after another. */
  orderFaceDown(cards: readonly Code[]): void {
    const { beneath, depths } = this;
    let left = cards.length;
    for (let card of this.heads) {
      for (let depth = depths[card] as number; depth > 0; card = beneath[card] as Code) {
        beneath[card] = cards[--left] as Code;
        depths[beneath[card] as Code] = --depth;
      }
      beneath[card] = NO_CARD;
    }
  }
}
