import type { Card, Rank } from '../cards/card.ts';
import type { CanfieldPosition } from '../games/canfield/position.ts';
import { cardsIn, type Position, type View, viewOf } from '../games/position.ts';

/** All that a person at the table could know. It is the only thing that a player is given. */
export interface Sight {
  readonly rules: string;
  readonly baseRank: Rank;
  readonly view: View;
  /** The stock as remembered, from bottom to top. Undefined while it holds cards never turned. */
  readonly stock: readonly Card[] | undefined;
}

/** What has been seen in a game of Canfield, given its positions from the deal to the present. */
export function sightOf(history: readonly Position[]): Sight {
  const now = history.at(-1);
  if (now?.game !== 'canfield') throw new RangeError('A sight needs a position of Canfield');
  // Cards return to the stock only from the waste, so once it has run out it hides nothing new.
  const hasRunOut = history.some((position) => cardsIn(position, 'stock').length === 0);
  return {
    rules: now.rules,
    baseRank: (now as CanfieldPosition).baseRank,
    view: viewOf(now),
    stock: hasRunOut ? cardsIn(now, 'stock') : undefined,
  };
}
