import { Catalogue } from '../levels/catalogue.ts';
import type { Listing } from '../rules/game.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { importDeals } from './manifest.ts';

/** The listed deals of one rule set: house rules have none. Each level is fetched when it is first asked about. */
export function catalogueOf(game: Listing, rules: string): Catalogue {
  const { level: only, changes, hasNoLevels } = parseRules(game, rules);
  return new Catalogue(async (level) => {
    if (changes || hasNoLevels || (only ?? level) !== level) return '';
    return importDeals(game.id, rules, level);
  });
}
