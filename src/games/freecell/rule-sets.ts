import type { RuleSet } from '../game.ts';

export const RULE_SETS: readonly [RuleSet] = [
  {
    id: 'standard',
    name: 'Standard',
    summary: 'Build red on black, with every card in view and four cells to park cards in.',
  },
];
