import { type Rank, shiftRank } from '../../../cards/card.ts';
import { declareRow } from '../../../rules/piles.ts';
import {
  cardsIn,
  type Pile,
  type PileId,
  type Position,
  type WithPiles,
} from '../../../rules/position.ts';

export interface CanfieldPosition extends Position {
  /** The rank that starts every foundation. Kept here because the base card can be taken back. */
  readonly baseRank: Rank;
}

export const COLUMNS: readonly PileId[] = declareRow('column', 4);

/** The rank that a foundation takes next. */
export function nextRankUp(position: CanfieldPosition, foundation: PileId): Rank {
  return shiftRank(position.baseRank, cardsIn(position, foundation).length);
}

/** How many cards go up before this rank does: 0 for the base rank, 12 for the last. */
export function heightOf({ baseRank }: Pick<CanfieldPosition, 'baseRank'>, rank: Rank): number {
  return (rank - baseRank + 13) % 13;
}

/** Spelt out, since spreading is several times slower. */
export const withPiles: WithPiles<CanfieldPosition> = (position, from, shrunk, to, grown) => {
  const { game, rules, baseRank, pass } = position;
  const { stock, waste, reserve, t1, t2, t3, t4, fC, fD, fH, fS } = position.piles;
  const piles = { stock, waste, reserve, t1, t2, t3, t4, fC, fD, fH, fS } as Record<PileId, Pile>;
  piles[from] = shrunk;
  piles[to] = grown;
  return pass ? { game, rules, baseRank, pass, piles } : { game, rules, baseRank, piles };
};
