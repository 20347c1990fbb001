import type { RuleSet } from '../game.ts';

export interface CrescentRules extends RuleSet {
  readonly shuffles: number;
  /** The Ace and the King are neighbours in the piles. */
  readonly wraps: boolean;
}

export const RULE_SETS: readonly [CrescentRules, ...CrescentRules[]] = [
  {
    id: 'normal',
    name: 'Normal',
    summary: 'Six shuffles. An Ace and a King may go on each other.',
    level: 'normal',
    shuffles: 6,
    wraps: true,
  },
  {
    id: 'easy',
    name: 'Easy',
    summary: 'Nine shuffles. An Ace and a King may not go on each other.',
    level: 'easy',
    shuffles: 9,
    wraps: false,
  },
  {
    id: 'hard',
    name: 'Hard',
    summary: 'The customary three shuffles. An Ace and a King may go on each other.',
    level: 'hard',
    shuffles: 3,
    wraps: true,
  },
];

export function rulesOf({ rules }: { readonly rules: string }): CrescentRules {
  const found = RULE_SETS.find(({ id }) => id === rules);
  if (!found) throw new RangeError(`Crescent has no rule set "${rules}"`);
  return found;
}
