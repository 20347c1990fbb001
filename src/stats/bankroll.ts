import { DECK_PRICE, PAY_PER_CARD } from '../rules/wager.ts';
import type { Result } from './result.ts';

/**
 * The dollars that one game has gained or lost. A casino deal is paid for as it is dealt, and pays
 * out only when it is over. Any other game is played for nothing.
 */
export function takingsOf({ mode, outcome, cards }: Result): number {
  if (mode !== 'casino') return 0;
  return (outcome === 'open' ? 0 : cards * PAY_PER_CARD) - DECK_PRICE;
}

/** Starts from $0. It is never stored, so it cannot disagree with the games. */
export function bankrollOf(results: readonly Result[]): number {
  return results.reduce((sum, result) => sum + takingsOf(result), 0);
}

/** The bankroll before the first casino deal, and then after each. */
export function bankrollHistory(results: readonly Result[]): number[] {
  const history = [0];
  let sum = 0;
  for (const result of results) {
    if (result.mode !== 'casino') continue;
    sum += takingsOf(result);
    history.push(sum);
  }
  return history;
}
