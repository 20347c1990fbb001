// Writes the deals of a first visit, from the graded ones. `npm run grade-deals` ends with it.

import { writeFileSync } from 'node:fs';
import { catalogueOf } from '../src/games/catalogues.ts';
import { MANIFEST } from '../src/games/manifest.ts';
import { dealingOrder } from '../src/levels/catalogue.ts';
import type { Listing } from '../src/rules/game.ts';

/** Each costs the first load three bytes. */
const SEEDS = 160;

const deals = await catalogueOf(MANIFEST[0] as Listing, 'classic').deals('easy');
const first = Array.from({ length: SEEDS }, (_, seed) => dealingOrder(deals, seed)(0));
writeFileSync(
  'src/games/canfield/deals/first.ts',
  `// Written by \`npm run grade-deals\`: the first Easy deal of the order that each seed gives, from 0.
// biome-ignore format: a table
export const FIRST_DEALS: readonly number[] = [${first.join(', ')}];
`,
);
