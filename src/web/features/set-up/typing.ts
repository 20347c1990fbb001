import { type Card, findCard, makeCard, type Rank, SUITS } from '../../../cards/card.ts';

const COURTS: readonly Rank[] = [1, 11, 12, 13];
const DIGITS: Readonly<Record<string, Rank>> = { 0: 10, 1: 1 };

/**
 * What a key makes of a card that is typed as its rank and then its suit. Undefined if it is no part
 * of one. `letters` are the language's own for A, J, Q and K, so D is a Queen unless a rank has gone before.
 */
export function typeKey(
  key: string,
  before: Rank | undefined,
  letters: string,
): { readonly rank?: Rank; readonly card?: Card } | undefined {
  if (key.length !== 1) return undefined;
  const letter = key.toUpperCase();
  const suit = SUITS.find((each) => each === letter);
  if (suit && before) return { card: findCard(makeCard({ rank: before, suit })) };
  const rank = COURTS[letters.indexOf(letter)] ?? DIGITS[key] ?? findCard(`${key}C`)?.rank;
  return rank || suit ? { rank } : undefined;
}
