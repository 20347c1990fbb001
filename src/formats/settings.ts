import * as v from 'valibot';
import { attempt } from '../input/error.ts';
import { LEVELS } from '../levels/catalogue.ts';
import type { Listing } from '../rules/game.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { COUNT } from './saved-game.ts';

export const FELTS = ['green', 'blue', 'claret', 'plum', 'slate'] as const;
export const BACKS = ['lattice', 'compass', 'fans', 'garden', 'tartan'] as const;

const LEVEL = v.picklist([...LEVELS, 'random']);

/** Each field falls back alone, and fields from a later release are kept. */
const SETTINGS = v.looseObject({
  /** `best` sends a tapped card to its best place; `choose` waits for a tap on the target. */
  tap: v.fallback(v.picklist(['best', 'choose']), 'best'),
  fillGaps: v.fallback(v.boolean(), false),
  sendUp: v.fallback(v.boolean(), false),
  /** `winning` hints see every card; `fair` ones see only what the player has. */
  hints: v.fallback(v.picklist(['winning', 'fair']), 'winning'),
  /** What a hint shows first. Asking again gives the move. */
  nudge: v.fallback(v.picklist(['move', 'aim', 'card']), 'move'),
  indicator: v.fallback(v.boolean(), false),
  /** The strip that shows the stock's order. */
  strip: v.fallback(v.boolean(), false),
  /** The kind of deal for a game that has no `level:<game>` of its own yet. */
  level: v.fallback(LEVEL, 'easy'),
  theme: v.fallback(v.picklist(['dark', 'light', 'device']), 'dark'),
  felt: v.fallback(v.picklist(FELTS), 'green'),
  back: v.fallback(v.picklist(BACKS), 'lattice'),
  largePrint: v.fallback(v.boolean(), false),
  fourColours: v.fallback(v.boolean(), false),
  /** Cards show the language's own letters, such as B, D and K. */
  localLetters: v.fallback(v.boolean(), false),
  leftHanded: v.fallback(v.boolean(), false),
  /** On an upright screen, the stock and the waste lie at the foot of the table. */
  thumbStock: v.fallback(v.boolean(), false),
  /** How fast the cards move. */
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast', 'instant']), 'normal'),
  showClock: v.fallback(v.boolean(), true),
  /** The casino always shows it. */
  showWager: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  /** Whether single letters and digits are shortcuts. Speech input can type them by accident. */
  letterKeys: v.fallback(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

export function parseSettings(stored: unknown): Settings {
  return v.parse(SETTINGS, v.is(SETTINGS, stored) ? stored : {});
}

/** The kind of deal last chosen in one of the games. */
export function levelIn(settings: Settings, game: string): Settings['level'] {
  const own = settings[`level:${game}`];
  return v.is(LEVEL, own) ? own : settings.level;
}

/** The rules last chosen in one of the games, or last made under "Your own rules". */
export function rulesIn(
  settings: Settings,
  game: Listing,
  which: 'rules' | 'own-rules' = 'rules',
): string | undefined {
  const stored = settings[`${which}:${game.id}`];
  return stored === undefined ? undefined : attempt(() => parseRules(game, stored).id);
}

/** A player's own order of the graded deals, and how far into it each level has got. */
export const DEALT = v.object({
  seed: v.pipe(COUNT, v.maxValue(2 ** 32 - 1)),
  counts: v.record(v.string(), COUNT),
});

export type Dealt = v.InferOutput<typeof DEALT>;
