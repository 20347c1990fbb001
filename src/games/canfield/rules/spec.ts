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
