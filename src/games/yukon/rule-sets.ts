import type { RuleSet } from '../game.ts';

export const RULE_SETS: readonly [RuleSet] = [
  {
    id: 'standard',
    name: 'Standard',
    summary: 'Build red on black. Any face-up card moves, with all that lies on it.',
  },
];
