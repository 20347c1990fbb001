import type { Listing } from '../../rules/game.ts';
import * as words from './text/compiled/listing.ts';

export const listing: Listing = {
  id: 'forty-thieves',
  name: words.name,
  summary: words.summary,
  cards: 104,
  ruleSets: [{ id: 'standard', name: words.standard, summary: words.standardSummary }],
};
