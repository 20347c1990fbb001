import type { Card } from '../../../cards/card.ts';
import { STOCK, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Pile, type Position } from '../../../rules/position.ts';
import { COLUMNS } from '../../../rules/seven-columns.ts';
import { type Code, LANE_WIDTH, NO_CARD, SUIT_OF_LANE } from '../../../search/card-sets.ts';
import { TalonOrder } from '../../../search/talon.ts';
import { stockRulesOf } from '../listing.ts';

export function codeOf({ rank, suit }: Card): Code {
  return SUIT_OF_LANE.indexOf(suit) * LANE_WIDTH + rank - 1;
}

/** What never changes during a search: the rules, and the order of the talon and of the face-down cards. */
export class Setup extends TalonOrder {
  /** By card: the one that it hides, or NO_CARD. */
  readonly beneath = new Int8Array(64).fill(NO_CARD);

  constructor(position: Position) {
    const talon = cardsIn(position, WASTE).concat([...cardsIn(position, STOCK)].reverse());
    super(talon.map(codeOf), stockRulesOf(position));
    for (const pile of COLUMNS) {
      const { cards, faceDown } = position.piles[pile] as Pile;
      for (let at = 1; at <= faceDown; at++)
        this.beneath[codeOf(cards[at] as Card)] = codeOf(cards[at - 1] as Card);
    }
  }
}
