import { type CanfieldListing, joinFamily } from '../canfield/spec.ts';
import * as words from './text/compiled/listing.ts';

export const listing: CanfieldListing = joinFamily({
  id: 'storehouse',
  name: words.name,
  summary: words.summary,
  ruleSets: [
    {
      id: 'standard',
      name: words.standard,
      summary: words.standardSummary,
      draw: 1,
      passes: 3,
      build: 'suit',
      move: 'columns',
      gaps: 'fill',
      back: 'no',
      base: 'closed',
      reserve: 'down',
    },
  ],
});
