// A position as bytes. A card is its rank times four plus its suit, so its copies are alike.
import type { Card } from '../../cards/card.ts';

/** Odd suits are red. */
const SUIT_CODES = { C: 0, D: 1, S: 2, H: 3 } as const;

/** Added to a card that lies face down. */
export const DOWN = 64;
/** Stands for a card that the player has not seen. Its rank is 15, so it fits nothing. */
export const BLANK = 60;
export const KING = 13;

export const codeOf = ({ rank, suit }: Card): number => rank * 4 + SUIT_CODES[suit];
export const rankOf = (card: number): number => (card >> 2) & 15;
export const suitOf = (card: number): number => card & 3;

/** The first bytes are a model's notes, which are no part of what makes two positions the same. */
export const NOTES = 4;
/** Then come its counters: the foundations' heights, and whatever else it needs. */
export const COUNTERS = 12;
const SIZES = NOTES + COUNTERS;
const MOST_PILES = 16;
const CARDS = SIZES + MOST_PILES;
const TALLEST = 64;

export class PackedPiles {
  readonly piles: number;
  readonly bytes: Uint8Array;

  constructor(piles: number) {
    this.piles = piles;
    this.bytes = new Uint8Array(CARDS + piles * TALLEST);
  }

  copy(other: PackedPiles): this {
    this.bytes.set(other.bytes);
    return this;
  }

  clone(): PackedPiles {
    return new PackedPiles(this.piles).copy(this);
  }

  note(index: number): number {
    return this.bytes[index] as number;
  }

  setNote(index: number, value: number): void {
    this.bytes[index] = value;
  }

  counter(index: number): number {
    return this.bytes[NOTES + index] as number;
  }

  addTo(counter: number, amount: number): void {
    this.bytes[NOTES + counter] = this.counter(counter) + amount;
  }

  size(pile: number): number {
    return this.bytes[SIZES + pile] as number;
  }

  resize(pile: number, size: number): void {
    this.bytes[SIZES + pile] = size;
  }

  at(pile: number, index: number): number {
    return this.bytes[CARDS + pile * TALLEST + index] as number;
  }

  put(pile: number, index: number, card: number): void {
    this.bytes[CARDS + pile * TALLEST + index] = card;
  }

  /** 0 for an empty pile. */
  top(pile: number): number {
    const size = this.size(pile);
    return size === 0 ? 0 : this.at(pile, size - 1);
  }

  push(pile: number, card: number): void {
    const size = this.size(pile);
    this.put(pile, size, card);
    this.resize(pile, size + 1);
  }

  /** Takes a card from anywhere in a pile. Like `carry`, it turns up the card left on top. */
  take(pile: number, index: number): number {
    const card = this.at(pile, index);
    const size = this.size(pile) - 1;
    for (let at = index; at < size; at++) this.put(pile, at, this.at(pile, at + 1));
    this.cut(pile, size);
    return card & ~DOWN;
  }

  /** Moves a card with all that lies on it. */
  carry(from: number, index: number, to: number): void {
    const size = this.size(from);
    for (let at = index; at < size; at++) this.push(to, this.at(from, at));
    this.cut(from, index);
  }

  isEmpty(): boolean {
    for (let pile = 0; pile < this.piles; pile++) if (this.size(pile) > 0) return false;
    return true;
  }

  cardCount(): number {
    let count = 0;
    for (let pile = 0; pile < this.piles; pile++) count += this.size(pile);
    return count;
  }

  private cut(pile: number, size: number): void {
    this.resize(pile, size);
    if (size > 0) this.put(pile, size - 1, this.at(pile, size - 1) & ~DOWN);
  }
}
