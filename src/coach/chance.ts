// A chance of 0 or 1 is a claim about the cards, and needs a proof.

import type { Verdict } from '../search/solution.ts';

/** From 0 to 1. Undefined where every card is known and the search could not tell. */
export type Chance = number | undefined;

/** No way to a win was found, and no loss was proved. It survives rounding to three places. */
export const SLIGHTEST = 0.001;

/** Stands for an undecided chance where there has to be a number. */
export const EVEN = 0.5;

export const CHANCE_OF: Readonly<Record<Verdict, Chance>> = {
  winnable: 1,
  unwinnable: 0,
  unknown: undefined,
};

export function unproved(chance: number): number {
  return Math.min(1 - SLIGHTEST, Math.max(SLIGHTEST, chance));
}

/** Keeps the log-odds finite. */
const LEAST_SHARE = 0.004;

export function logOddsOfShare(share: number): number {
  return Math.log((share + LEAST_SHARE) / (1 - share + LEAST_SHARE));
}

/** A logistic curve: its weights are for 1, for the share's log-odds, and for any `more` terms. */
export function alongCurve(weights: readonly number[], share: number, ...more: number[]): number {
  const terms = [1, logOddsOfShare(share), ...more];
  const logOdds = terms.reduce((sum, term, at) => sum + term * (weights[at] as number), 0);
  return unproved(1 / (1 + Math.exp(-logOdds)));
}
