import { type Rank, type Suit, shiftRank } from '../../cards/card.ts';
import { countCards, FOUNDATIONS, foundationOf } from '../common/piles.ts';
import { cardsIn, type Pile, type PileId, type Position } from '../position.ts';

export { FOUNDATIONS, foundationOf };

export interface CanfieldPosition extends Position {
  /** The rank that starts every foundation. Kept here because the base card can be taken back. */
  readonly baseRank: Rank;
}

export const COLUMNS: readonly PileId[] = ['t1', 't2', 't3', 't4'];
export const CARDS_PER_DRAW = 3;

/** The rank that a suit's foundation takes next. */
export function nextRankUp(position: CanfieldPosition, suit: Suit): Rank {
  return shiftRank(position.baseRank, cardsIn(position, foundationOf(suit)).length);
}

/** How many cards go up before this rank does: 0 for the base rank, 12 for the last. */
export function heightOf(position: CanfieldPosition, rank: Rank): number {
  return (rank - position.baseRank + 13) % 13;
}

export function foundationCards(position: CanfieldPosition): number {
  return countCards(position, FOUNDATIONS);
}

export function isWon(position: CanfieldPosition): boolean {
  return foundationCards(position) === 52;
}

/** The position with two piles replaced. Spelt out, since spreading is several times slower. */
export function withPiles(
  { game, rules, baseRank, piles: before }: CanfieldPosition,
  from: PileId,
  left: Pile,
  to: PileId,
  grown: Pile,
): CanfieldPosition {
  const { stock, waste, reserve, t1, t2, t3, t4, fC, fD, fH, fS } = before;
  const piles = { stock, waste, reserve, t1, t2, t3, t4, fC, fD, fH, fS } as Record<PileId, Pile>;
  piles[from] = left;
  piles[to] = grown;
  return { game, rules, baseRank, piles };
}
