// The house game's parts that wait until a feature needs them.

export { PACKED_DAILY_DEALS } from './canfield/deals/daily.ts';
export { GUIDED_GAME } from './canfield/table/guide.ts';
