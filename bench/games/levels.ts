import { listedDeals } from '../../src/games/catalogues.ts';
import { LEVELS } from '../../src/levels/catalogue.ts';
import { dealsFrom, FIRST_DEALS, type Measure } from '../row.ts';
import { round } from '../statistics.ts';
import { strangerOn } from './stranger.ts';

/** How a player that did not choose the deals fares on the last of each level. */
export const measureLevels: Measure = async (game, rules, count = 200) => {
  const lists = await Promise.all(LEVELS.map((level) => listedDeals(game, rules, level)));
  return [...lists, dealsFrom(FIRST_DEALS[0], count)].flatMap((deals, at) => {
    if (deals.length === 0) return [];
    const { cards, won } = strangerOn(game, rules, deals.slice(-count));
    return { deals: LEVELS[at] ?? 'random', 'cards up': round(cards), '% won': round(won) };
  });
};
