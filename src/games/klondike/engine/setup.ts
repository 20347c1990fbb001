import type { Card } from '../../../cards/card.ts';
import type { Pile, Position } from '../../../rules/position.ts';
import { COLUMNS } from '../../../rules/seven-columns.ts';
import { talonOf } from '../../../rules/stock.ts';
import { codeOf, NO_CARD } from '../../../search/card-sets.ts';
import { TalonOrder } from '../../../search/talon.ts';
import { stockRulesOf } from '../listing.ts';

/** What never changes during a search: the rules, and the order of the talon and of the face-down cards. */
export class Setup extends TalonOrder {
  /** By card: the one that it hides, or NO_CARD. */
  readonly beneath = new Int8Array(64).fill(NO_CARD);

  constructor(position: Position) {
    super(
      talonOf(position).map((card) => codeOf(card)),
      stockRulesOf(position),
    );
    for (const pile of COLUMNS) {
      const { cards, faceDown } = position.piles[pile] as Pile;
      for (let at = 1; at <= faceDown; at++)
        this.beneath[codeOf(cards[at] as Card)] = codeOf(cards[at - 1] as Card);
    }
  }
}
