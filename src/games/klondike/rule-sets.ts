import type { RuleSet } from '../game.ts';
import type { Position } from '../position.ts';

export const RULE_SETS: readonly [RuleSet, ...RuleSet[]] = [
  {
    id: 'draw-three',
    name: 'Draw three',
    summary: 'The customary game. The stock turns three cards at a time, as often as you like.',
  },
  {
    id: 'draw-one',
    name: 'Draw one',
    summary: 'The gentler game. The stock turns one card at a time, so every card comes up.',
  },
];

export function cardsPerDraw({ rules }: Position): number {
  return rules === 'draw-one' ? 1 : 3;
}
