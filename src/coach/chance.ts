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
