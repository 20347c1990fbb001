import { parseDealNumber } from '../../cards/shuffle.ts';
import type { Game } from '../../games/game.ts';
import { chooseById, parseRules } from '../../games/rule-sets.ts';

/** What a page address asks for. */
export interface Address {
  readonly deal?: number;
  readonly rules?: string;
}

/** Reads the query of an address. Throws InputError. Parameters that are not ours are ignored. */
export function parseAddress(game: Game, query: string): Address {
  const parameters = new URLSearchParams(query);
  const [name, deal, rules] = ['game', 'deal', 'rules'].map(
    (key) => parameters.get(key) ?? undefined,
  );
  if (name !== undefined) chooseById([game], name, 'game');
  if (deal === undefined && rules === undefined) return {};
  return {
    deal: deal === undefined ? undefined : parseDealNumber(deal),
    rules: parseRules(game, rules).id,
  };
}

/** Rewrites the page's address, so that a reload comes back to the game now on the table. */
export function showAddress(game: Game, { deal, rules }: Address): void {
  const parameters = new URLSearchParams();
  if (deal !== undefined) parameters.set('deal', String(deal));
  if (rules !== undefined && rules !== game.ruleSets[0].id) parameters.set('rules', rules);
  const url = new URL(location.href);
  url.search = parameters.toString();
  history.replaceState(null, '', url);
}
