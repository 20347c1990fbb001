import * as v from 'valibot';
import { LEVELS } from '../../coach/catalogue/catalogue.ts';

/** Each field falls back alone, and fields from a later release are kept. */
const SETTINGS = v.looseObject({
  /** `best` sends a tapped card to its best place; `choose` waits for a tap on the target. */
  tap: v.fallback(v.picklist(['best', 'choose']), 'best'),
  fillGaps: v.fallback(v.boolean(), false),
  sendUp: v.fallback(v.boolean(), false),
  /** `winning` hints see every card; `fair` ones see only what the player has. */
  hints: v.fallback(v.picklist(['winning', 'fair']), 'winning'),
  indicator: v.fallback(v.boolean(), false),
  /** The kind of deal last chosen. */
  level: v.fallback(v.picklist([...LEVELS, 'random']), 'easy'),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

export function parseSettings(stored: unknown): Settings {
  return v.parse(SETTINGS, v.is(SETTINGS, stored) ? stored : {});
}
