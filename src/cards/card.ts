import { fault, quote } from '../input/error.ts';
import * as words from '../text/compiled/input.ts';

export type Suit = 'C' | 'D' | 'H' | 'S';
/** Ace is 1 and King is 13. */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13;

export interface Card {
  /** The card's notation, such as `TD`. No two cards in a game share one. */
  readonly id: string;
  readonly rank: Rank;
  readonly suit: Suit;
  /** It only stands in for a face-down card that was written `??`. Its face is arbitrary. */
  readonly isUnknown?: boolean;
  /** It lay face down in a written position, but the player knew it. */
  readonly isSeen?: boolean;
}

export const SUITS: readonly Suit[] = ['C', 'D', 'H', 'S'];
export const RANKS: readonly Rank[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

const RANK_LETTERS = 'A23456789TJQK';
const SUIT_OF_SYMBOL: Readonly<Record<string, Suit>> = {
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '♠': 'S',
  '♤': 'S',
};

/** Writes a card's rank and suit, as in `TD`. */
export function makeCard({ rank, suit }: Pick<Card, 'rank' | 'suit'>): string {
  return `${RANK_LETTERS[rank - 1]}${suit}`;
}

/** One deck, in the order that the numbered shuffles start from. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) =>
  (['C', 'H', 'S', 'D'] as const).map((suit) =>
    Object.freeze({ id: makeCard({ rank, suit }), rank, suit }),
  ),
);

const CARD_BY_ID: ReadonlyMap<string, Card> = new Map(DECK.map((card) => [card.id, card]));

/** Reads `TD`, `10d` or `10♦`; undefined if the text is no card. */
export function findCard(text: string): Card | undefined {
  return (
    CARD_BY_ID.get(text) ??
    CARD_BY_ID.get(
      text
        .trim()
        .toUpperCase()
        // Phones add a variation selector to a suit symbol.
        .replace(/[\uFE0E\uFE0F]$/, '')
        .replace(/^10/, 'T')
        .replace(/.$/, (symbol) => SUIT_OF_SYMBOL[symbol] ?? symbol),
    )
  );
}

export function parseCard(value: unknown): Card {
  const card = typeof value === 'string' ? findCard(value) : undefined;
  if (!card) throw fault(words.notACard({ value: quote(value) }));
  return card;
}

export function isRed(suit: Suit): boolean {
  return suit === 'D' || suit === 'H';
}

/** The rank `steps` above `rank` (below, if negative), with the Ace following the King. */
export function shiftRank(rank: Rank, steps: number): Rank {
  return (((((rank - 1 + steps) % 13) + 13) % 13) + 1) as Rank;
}
