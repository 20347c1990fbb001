import type { Card, Rank, Suit } from './card.ts';

const RANK_WORDS: Partial<Record<Rank, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };
const SUIT_WORDS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** The rank as a card shows it: "A", "10". */
export function rankIndex(rank: Rank): string {
  return RANK_WORDS[rank]?.[0] ?? String(rank);
}

/** The rank as it is said: "Ace", "10". */
export function rankName(rank: Rank): string {
  return RANK_WORDS[rank] ?? String(rank);
}

/** "an Ace", "a 10". */
export function aRank(rank: Rank): string {
  return `${rank === 1 || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
}

export function suitName(suit: Suit): string {
  return SUIT_WORDS[suit];
}

/** "Queen of hearts". */
export function cardName({ rank, suit }: Pick<Card, 'rank' | 'suit'>): string {
  return `${rankName(rank)} of ${suitName(suit)}`;
}

/** "10♥". */
export function cardSymbol({ rank, suit }: Pick<Card, 'rank' | 'suit'>): string {
  return `${rankIndex(rank)}${SUIT_SYMBOLS[suit]}`;
}
