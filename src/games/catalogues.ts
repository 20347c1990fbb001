import { Catalogue } from '../levels/catalogue.ts';
import { type Listing, ruleSetOf } from '../rules/game.ts';

/** The graded deals of one rule set. Each level is fetched when it is first asked about. */
export function catalogueOf(game: Listing, rules: string): Catalogue {
  const { level: only } = ruleSetOf(game, rules);
  return new Catalogue(async (level) => {
    if ((only ?? level) !== level) return '';
    // A first visit needs these at once, and not even the list of the others.
    if (`${game.id} ${rules} ${level}` === 'canfield classic easy') {
      return (await import('./canfield/deals/classic/easy.ts')).default;
    }
    return (await import('./deal-lists.ts')).importDeals(game.id, rules, level);
  });
}
