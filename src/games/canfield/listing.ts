import { type Listing, type RuleSet, ruleSetOf } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { Spec } from './rules/spec.ts';
import * as words from './text/compiled/game.ts';

export type CanfieldRules = RuleSet & Spec;

const CLASSIC: Spec = {
  draw: 3,
  passes: 'any',
  build: 'colours',
  move: 'runs',
  gaps: 'wait',
  back: 'yes',
  base: 'open',
  reserve: 'down',
};

export const listing: Listing<CanfieldRules> = {
  id: 'canfield',
  name: words.name,
  summary: words.summary,
  cards: 52,
  ruleSets: [
    { id: 'classic', name: words.classic, summary: words.classicSummary, ...CLASSIC },
    {
      id: 'any-suit',
      name: words.anySuit,
      summary: words.anySuitSummary,
      ...CLASSIC,
      build: 'any',
      gaps: 'fill',
      back: 'no',
    },
    {
      id: 'traditional',
      name: words.traditional,
      summary: words.traditionalSummary,
      ...CLASSIC,
      gaps: 'fill',
      back: 'no',
      base: 'closed',
    },
  ],
};

export function specOf({ rules }: Pick<Position, 'rules'>): Spec {
  return ruleSetOf(listing, rules);
}
