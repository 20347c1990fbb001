import { type Listing, parseRules, type RuleSet } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import * as words from './text/compiled/game.ts';

export interface KlondikeRules extends RuleSet {
  readonly draw: 1 | 3;
}

export const listing: Listing<KlondikeRules> = {
  id: 'klondike',
  name: words.name,
  summary: words.summary,
  cards: 52,
  ruleSets: [
    { id: 'draw-three', name: words.drawThree, summary: words.drawThreeSummary, draw: 3 },
    { id: 'draw-one', name: words.drawOne, summary: words.drawOneSummary, draw: 1 },
  ],
};

export function cardsPerDraw({ rules }: Position): number {
  return parseRules(listing, rules).draw;
}
