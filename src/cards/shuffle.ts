import MersenneTwister from 'mersenne-twister';
import { fault, quote } from '../input/error.ts';
import { plainText } from '../input/typed.ts';
import * as words from '../text/compiled/input.ts';

export const LAST_DEAL = 2_147_483_647;

/** Digits, perhaps after "Deal" or "#", and grouped in threes by commas, spaces or apostrophes. */
const WRITTEN_DEAL = /^(?:deal\s*)?(?:#\s*)?(\d+|\d{1,3}(?:[,\s'’]\d{3}){1,3})$/i;

/** Reads a deal number, given as a number or as people write one: `1234`, "#1,234". */
export function parseDealNumber(value: unknown): number {
  const digits =
    typeof value === 'string' ? WRITTEN_DEAL.exec(plainText(value).trim())?.[1] : undefined;
  const deal = digits === undefined ? value : Number(digits.replace(/\D/g, ''));
  if (typeof deal === 'number' && Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL) {
    return deal;
  }
  throw fault(words.notADeal({ value: quote(value), last: LAST_DEAL }));
}

/**
 * The shuffle behind every numbered deal. It matches Solvitaire's, and saved games and shared
 * numbers depend on it, so it must never change.
 */
export function shuffle<T>(items: readonly T[], deal: number): T[] {
  const random = new MersenneTwister(deal);
  const shuffled = [...items];
  for (let i = shuffled.length - 1; i > 0; i--) {
    const bucket = Math.floor(2 ** 32 / (i + 1));
    let j: number;
    do j = Math.floor(random.random_int() / bucket);
    while (j > i);
    [shuffled[i], shuffled[j]] = [shuffled[j] as T, shuffled[i] as T];
  }
  return shuffled;
}
