// The names of piles, which are the same in every game.
import { SUITS, type Suit } from '../../cards/card.ts';
import { cardsIn, type Location, type PileId, type Position } from '../position.ts';

export function foundationOf(suit: Suit): PileId {
  return `f${suit}`;
}

export const FOUNDATIONS: readonly PileId[] = SUITS.map(foundationOf);

/** `t1`, `t2` and so on. */
export function numberedPiles(letter: string, count: number): PileId[] {
  return Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);
}

export function isFoundation(pile: PileId): boolean {
  return pile[0] === 'f';
}

export function countCards(position: Position, piles: readonly PileId[]): number {
  return piles.reduce((sum, pile) => sum + cardsIn(position, pile).length, 0);
}

export function isOnTop(position: Position, { pile, index }: Location): boolean {
  return index === cardsIn(position, pile).length - 1;
}
