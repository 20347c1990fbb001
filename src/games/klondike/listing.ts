import type { Listing } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { parseRules, type RuleSet } from '../../rules/rule-sets.ts';
import { PASSES, type StockRules } from '../../rules/stock.ts';
import * as words from './text/compiled/listing.ts';

export const listing: Listing<RuleSet & StockRules> = {
  id: 'klondike',
  name: words.name,
  summary: words.summary,
  cards: 52,
  ruleSets: [
    {
      id: 'draw-three',
      name: words.drawThree,
      summary: words.drawThreeSummary,
      draw: 3,
      passes: 'any',
    },
    { id: 'draw-one', name: words.drawOne, summary: words.drawOneSummary, draw: 1, passes: 'any' },
  ],
  switches: { passes: PASSES },
};

export function stockRulesOf({ rules }: Pick<Position, 'rules'>): StockRules {
  return parseRules(listing, rules);
}
