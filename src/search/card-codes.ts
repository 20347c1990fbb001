// A card as a byte: its rank times four plus its suit, so that its copies are alike.

import type { Card } from '../cards/card.ts';

/** Odd suits are red. */
const SUIT_CODES = { C: 0, D: 1, S: 2, H: 3 } as const;

export const KING = 13;

export const codeOf = ({ rank, suit }: Card): number => rank * 4 + SUIT_CODES[suit];
export const rankOf = (card: number): number => card >> 2;
export const suitOf = (card: number): number => card & 3;
