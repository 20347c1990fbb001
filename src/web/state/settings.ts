import * as v from 'valibot';

/** Each field falls back alone, and fields from a later release are kept. */
const SETTINGS = v.looseObject({
  /** `best` sends a tapped card to its best place; `choose` waits for a tap on the target. */
  tap: v.fallback(v.picklist(['best', 'choose']), 'best'),
  fillGaps: v.fallback(v.boolean(), false),
  sendUp: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

export function parseSettings(stored: unknown): Settings {
  return v.parse(SETTINGS, v.is(SETTINGS, stored) ? stored : {});
}
