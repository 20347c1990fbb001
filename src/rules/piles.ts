// Piles are declared here, each with its role. A pile's id means the same in every game.

import { SUITS, type Suit } from '../cards/card.ts';
import type { PileId } from './position.ts';

/** A `button` holds no cards, and is only a place to press. */
export type Role = 'stock' | 'waste' | 'reserve' | 'column' | 'cell' | 'foundation' | 'button';

export interface PileDeclaration {
  readonly role: Role;
  /** From 1, among the piles of its role, or among the foundations of its suit. */
  readonly number: number;
  readonly suit?: Suit;
  /** As a move's target is written. A foundation goes without its suit, which is the card's. */
  readonly written: string;
}

const DECLARED = new Map<PileId, PileDeclaration>();

export function declarePile(id: PileId, role: Role, more?: Partial<PileDeclaration>): PileId {
  DECLARED.set(id, { role, number: 1, written: id, ...more });
  return id;
}

export const STOCK = declarePile('stock', 'stock');
export const WASTE = declarePile('waste', 'waste');
export const RESERVE = declarePile('reserve', 'reserve');

/** `t1`, `t2` and so on, or `c1`, `c2` for cells. */
export function declareRow(role: 'column' | 'cell', count: number): readonly PileId[] {
  return Array.from({ length: count }, (_, index) =>
    declarePile(`${role === 'cell' ? 'c' : 't'}${index + 1}`, role, { number: index + 1 }),
  );
}

const FOUNDATION_PAIRS = Object.fromEntries(
  SUITS.map((suit) => [
    suit,
    ['', '2'].map((second, index) =>
      declarePile(`f${suit}${second}`, 'foundation', {
        suit,
        number: index + 1,
        written: `f${second}`,
      }),
    ),
  ]),
) as Record<Suit, [PileId, PileId]>;

/** A suit's foundation, and the second one that it has with two decks. */
export function foundationsOf(suit: Suit): readonly [PileId, PileId] {
  return FOUNDATION_PAIRS[suit];
}

export function foundationOf(suit: Suit): PileId {
  return FOUNDATION_PAIRS[suit][0];
}

export const FOUNDATIONS: readonly PileId[] = SUITS.map(foundationOf);
export const EIGHT_FOUNDATIONS: readonly PileId[] = SUITS.flatMap(foundationsOf);

export function declarationOf(pile: PileId): PileDeclaration {
  return DECLARED.get(pile) as PileDeclaration;
}

export function roleOf(pile: PileId | undefined): Role | undefined {
  return DECLARED.get(pile as PileId)?.role;
}

export function isFoundation(pile: PileId | undefined): boolean {
  return roleOf(pile) === 'foundation';
}

export function isColumn(pile: PileId | undefined): boolean {
  return roleOf(pile) === 'column';
}
