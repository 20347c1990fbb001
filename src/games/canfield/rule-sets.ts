import type { RuleSet } from '../game.ts';

export interface CanfieldRules extends RuleSet {
  readonly alternateColours: boolean;
  /** While the reserve lasts, its top card drops into a gap as part of the move that opened it. */
  readonly fillsGapsAtOnce: boolean;
  /** A foundation's top card may return to a column. */
  readonly allowsTakeBack: boolean;
  /** A card may be built on one of the base rank. */
  readonly buildsOnBaseRank: boolean;
}

export const RULE_SETS: readonly [CanfieldRules, ...CanfieldRules[]] = [
  {
    id: 'classic',
    name: 'Classic',
    summary: 'Build red on black. You fill the gaps, and may take cards back from the foundations.',
    alternateColours: true,
    fillsGapsAtOnce: false,
    allowsTakeBack: true,
    buildsOnBaseRank: true,
  },
  {
    id: 'any-suit',
    name: 'Any suit',
    summary: 'The gentlest. Build regardless of suit; gaps fill themselves.',
    alternateColours: false,
    fillsGapsAtOnce: true,
    allowsTakeBack: false,
    buildsOnBaseRank: true,
  },
  {
    id: 'traditional',
    name: 'Traditional',
    summary: 'The strictest. Build red on black, never on the base rank, and take nothing back.',
    alternateColours: true,
    fillsGapsAtOnce: true,
    allowsTakeBack: false,
    buildsOnBaseRank: false,
  },
];

export function rulesOf({ rules }: { readonly rules: string }): CanfieldRules {
  const found = RULE_SETS.find(({ id }) => id === rules);
  if (!found) throw new RangeError(`Canfield has no rule set "${rules}"`);
  return found;
}
