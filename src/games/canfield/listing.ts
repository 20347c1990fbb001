import { type Listing, type RuleSet, ruleSetOf } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import * as words from './text/compiled/game.ts';

/** All that one Canfield differs in from another. A rule set is a value of this. */
export interface Spec {
  /** Cards turned at once. */
  readonly draw: 1 | 3;
  /** Passes through the stock. Three passes are two redeals. */
  readonly passes: 1 | 2 | 3 | 'any';
  /** Columns build in alternating colours, regardless of suit, or in suit. */
  readonly build: 'colours' | 'any' | 'suit';
  /** What may leave a column for another: any tail, the top card or all of it, or only all of it. */
  readonly move: 'runs' | 'top' | 'columns';
  /** While the reserve lasts, a gap waits for its card, is filled with it at once, or takes any. */
  readonly gaps: 'wait' | 'fill' | 'free';
  /** Whether a foundation's top card may return to a column. */
  readonly back: 'yes' | 'no';
  /** Whether a card may be built on one of the base rank. */
  readonly base: 'open' | 'closed';
  /** How the reserve's lower cards lie. */
  readonly reserve: 'down' | 'up';
}

export type CanfieldRules = RuleSet & Spec;

const CLASSIC: Spec = {
  draw: 3,
  passes: 'any',
  build: 'colours',
  move: 'runs',
  gaps: 'wait',
  back: 'yes',
  base: 'open',
  reserve: 'down',
};

export const listing: Listing<CanfieldRules> = {
  id: 'canfield',
  name: words.name,
  summary: words.summary,
  cards: 52,
  ruleSets: [
    { id: 'classic', name: words.classic, summary: words.classicSummary, ...CLASSIC },
    {
      id: 'any-suit',
      name: words.anySuit,
      summary: words.anySuitSummary,
      ...CLASSIC,
      build: 'any',
      gaps: 'fill',
      back: 'no',
    },
    {
      id: 'traditional',
      name: words.traditional,
      summary: words.traditionalSummary,
      ...CLASSIC,
      gaps: 'fill',
      back: 'no',
      base: 'closed',
    },
  ],
};

export function specOf({ rules }: Pick<Position, 'rules'>): Spec {
  return ruleSetOf(listing, rules);
}
