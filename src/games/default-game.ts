// For the features that only the default game has: the casino and the daily deal.
// package.json tells the bundler that no game has side effects, so each takes only what it uses.

import type { TableGame } from '../handling/table-game.ts';
import { table } from './canfield/table.ts';

export { PACKED_DAILY_DEALS } from './canfield/deals/daily.ts';

export const DEFAULT_TABLE: TableGame = table;

/** The rule sets that the casino deals. */
export const CASINO_TABLES: readonly string[] = ['classic', 'saratoga'];
