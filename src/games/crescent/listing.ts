import type { Listing } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { parseRules, type RuleSet } from '../../rules/rule-sets.ts';
import * as words from './text/compiled/listing.ts';

export interface CrescentRules extends RuleSet {
  readonly shuffles: number;
  /** The Ace and the King are neighbours in the piles. */
  readonly wraps: boolean;
}

export const listing: Listing<CrescentRules> = {
  id: 'crescent',
  name: words.name,
  summary: words.summary,
  cards: 104,
  ruleSets: [
    {
      id: 'normal',
      name: words.normal,
      summary: words.normalSummary,
      level: 'normal',
      shuffles: 6,
      wraps: true,
    },
    {
      id: 'easy',
      name: words.easy,
      summary: words.easySummary,
      level: 'easy',
      shuffles: 9,
      wraps: false,
    },
    {
      id: 'hard',
      name: words.hard,
      summary: words.hardSummary,
      level: 'hard',
      shuffles: 3,
      wraps: true,
    },
  ],
};

export function rulesOf({ rules }: Pick<Position, 'rules'>): CrescentRules {
  return parseRules(listing, rules);
}
