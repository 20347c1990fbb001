import { shuffle } from '../cards/shuffle.ts';

export type Level = 'easy' | 'normal' | 'hard';

export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

/**
 * The deal at each turn, from 0, of an order that the seed decides. No deal comes twice until all
 * are used up, and then the same order starts again.
 */
export function dealingOrder(deals: readonly number[], seed: number): (turn: number) => number {
  const order = shuffle(deals, seed);
  return (turn) => order[turn % order.length] as number;
}

// A rising list of numbers as text: each is written as its distance from the one before.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit below this ends a distance. The others are its leading digits, in this base. */
const BASE = DIGITS.length / 2;

export function packDeals(deals: readonly number[]): string {
  return deals
    .map((deal, index) => {
      const distance = deal - (deals[index - 1] ?? 0);
      if (distance <= 0) throw new RangeError('Only a rising list of deals can be packed');
      const digits = [...distance.toString(BASE)].map((digit) => Number.parseInt(digit, BASE));
      return digits
        .map((digit, at) => DIGITS[at < digits.length - 1 ? digit + BASE : digit])
        .join('');
    })
    .join('');
}

export function unpackDeals(text: string): number[] {
  const deals: number[] = [];
  let distance = 0;
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    distance = distance * BASE + (digit % BASE);
    if (digit >= BASE) continue;
    deals.push((deals.at(-1) ?? 0) + distance);
    distance = 0;
  }
  return deals;
}
