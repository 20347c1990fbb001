import type { Listing } from '../../rules/game.ts';
import * as words from './text/compiled/listing.ts';

export const listing: Listing = {
  id: 'yukon',
  name: words.name,
  summary: words.summary,
  cards: 52,
  ruleSets: [{ id: 'standard', name: words.standard, summary: words.standardSummary }],
};
