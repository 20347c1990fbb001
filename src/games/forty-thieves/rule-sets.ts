import type { RuleSet } from '../game.ts';

export const RULE_SETS: readonly [RuleSet] = [
  {
    id: 'standard',
    name: 'Standard',
    summary: 'Two decks. Build down in suit, one card at a time, with one pass of the stock.',
  },
];
