import { parseDealNumber } from '../../cards/shuffle.ts';
import { DEFAULT_TABLE, loadTable } from '../../games/tables.ts';
import type { TableGame } from '../../handling/table-game.ts';
import type { Game } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { THIS_PAGE } from './this-page.ts';

/** What a page address asks for. */
export interface Address {
  readonly table: TableGame;
  readonly deal?: number;
  readonly rules?: string;
  /** A shared game's moves, still as text. */
  readonly moves?: string;
  /** A position that was set up, still as text. */
  readonly position?: string;
  /** The date of a daily deal, still as text. */
  readonly daily?: string;
}

/** Throws InputError. Parameters that are not ours are ignored. */
export async function parseAddress({
  search,
  hash,
}: Pick<URL, 'search' | 'hash'>): Promise<Address> {
  // In `?deal=#1,234` the browser takes the number for a fragment.
  const query = search + (/deal=$/i.test(search) ? '' : '&') + hash.slice(1);
  const parameters = [...new URLSearchParams(query)];
  const [name, deal, rules, moves, daily, position] = [
    'game',
    'deal',
    'rules',
    'moves',
    'daily',
    'position',
  ].map((wanted) => parameters.find(([key]) => key.toLowerCase() === wanted)?.[1]);
  if (daily !== undefined) return { table: DEFAULT_TABLE, daily };
  const table = await loadTable(name ?? THIS_PAGE.game);
  if ((deal ?? rules ?? position) === undefined) return { table, moves };
  return {
    table,
    deal: deal === undefined ? undefined : parseDealNumber(deal),
    rules: parseRules(table.game, rules).id,
    moves,
    position,
  };
}

/** Whether the address asks for Your games. If so, that part of it goes, so that it can ask again. */
export function takeGamesAddress(): boolean {
  if (location.hash.toLowerCase() !== '#games') return false;
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

/** This page's address for a game, or for of one of its deals. Defaults are left out. */
function makeAddress(game: Game, deal?: number, rules?: string): URL {
  const url = new URL(location.href);
  url.search = '';
  url.hash = '';
  if (game.id !== THIS_PAGE.game) url.searchParams.set('game', game.id);
  if (!deal) return url;
  url.searchParams.set('deal', String(deal));
  if (rules !== undefined && rules !== game.ruleSets[0].id) url.searchParams.set('rules', rules);
  return url;
}

/** Rewrites the page's address, so that a reload comes back to the game now on the table. */
export function showAddress(game: Game, deal?: number, rules?: string): void {
  history.replaceState(history.state, '', makeAddress(game, deal, rules));
}
