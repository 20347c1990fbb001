// What only the default game has. package.json tells the bundler that no game has side effects, so
// each of these travels only with the feature that uses it.

export { PACKED_DAILY_DEALS } from './canfield/deals/daily.ts';
export { PUZZLES } from './canfield/puzzles.ts';
export { GUIDED_GAME } from './canfield/table/guide.ts';

/** The rule sets that the casino deals. */
export const CASINO_TABLES: readonly string[] = ['classic', 'saratoga'];
