import { numberedPiles } from '../common/piles.ts';
import { cardsIn, type PileId, type Position } from '../position.ts';

export interface CrescentPosition extends Position {
  readonly shufflesLeft: number;
}

export const PILES: readonly PileId[] = numberedPiles('t', 16);

/** `fH` rises from the Ace, and `fH2` falls from the King. */
export function falls(foundation: PileId): boolean {
  return foundation.endsWith('2');
}

/** The rank that a foundation takes next. */
export function nextRank(position: Position, foundation: PileId): number {
  const { length } = cardsIn(position, foundation);
  return falls(foundation) ? 13 - length : length + 1;
}
