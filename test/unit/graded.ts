import { shuffle } from '../../src/cards/shuffle.ts';
import { listedDeals } from '../../src/games/catalogues.ts';
import { MANIFEST, parseListing } from '../../src/games/manifest.ts';
import { LEVELS } from '../../src/levels/catalogue.ts';

/** A rule set's catalogue, all loaded. */
export async function loadCatalogue(game, rules) {
  const lists = await Promise.all(
    LEVELS.map((level) => listedDeals(parseListing(game), rules, level)),
  );
  const deals = (level) => lists[LEVELS.indexOf(level)];
  return { deals, pick: (level, seed, count) => shuffle(deals(level), seed).slice(0, count) };
}

export const GRADED = Object.fromEntries(
  await Promise.all(
    MANIFEST[0].ruleSets.map(async ({ id }) => [id, await loadCatalogue('canfield', id)]),
  ),
);
