import { type Rank, SUITS, type Suit, shiftRank } from '../../cards/card.ts';
import { cardsIn, type PileId, type Position } from '../position.ts';

export interface CanfieldPosition extends Position {
  /** The rank that starts every foundation. Kept here because the base card can be taken back. */
  readonly baseRank: Rank;
}

export const COLUMNS: readonly PileId[] = ['t1', 't2', 't3', 't4'];
export const FOUNDATIONS: readonly PileId[] = SUITS.map(foundationOf);
export const CARDS_PER_DRAW = 3;

export function foundationOf(suit: Suit): PileId {
  return `f${suit}`;
}

/** The rank that a suit's foundation takes next. */
export function nextRankUp(position: CanfieldPosition, suit: Suit): Rank {
  return shiftRank(position.baseRank, cardsIn(position, foundationOf(suit)).length);
}

/** How many cards go up before this rank does: 0 for the base rank, 12 for the last. */
export function heightOf(position: CanfieldPosition, rank: Rank): number {
  return (rank - position.baseRank + 13) % 13;
}

export function foundationCards(position: CanfieldPosition): number {
  return FOUNDATIONS.reduce((sum, pile) => sum + cardsIn(position, pile).length, 0);
}

export function isWon(position: CanfieldPosition): boolean {
  return foundationCards(position) === 52;
}
