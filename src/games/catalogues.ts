import { LEVELS, type Level, unpackDeals } from '../levels/catalogue.ts';
import type { Listing } from '../rules/game.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { importDeals } from './manifest.ts';

/** The graded deals of a level, in rising order. House rules have none, and a rule set that is itself a level has only that one. */
export async function listedDeals(game: Listing, rules: string, level: Level): Promise<number[]> {
  const { level: only = level, changes, hasNoLevels } = parseRules(game, rules);
  if (changes || hasNoLevels || only !== level) return [];
  return unpackDeals(await importDeals(game.id, rules, level));
}

/** The level that a deal is listed in, if any. */
export async function levelOf(
  game: Listing,
  rules: string,
  deal: number,
): Promise<Level | undefined> {
  const lists = await Promise.all(LEVELS.map((level) => listedDeals(game, rules, level)));
  return LEVELS[lists.findIndex((deals) => deals.includes(deal))];
}
