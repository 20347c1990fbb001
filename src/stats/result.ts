import type { Level } from '../levels/catalogue.ts';
import type { Mode, Outcome } from '../session/attempt.ts';

/** What the statistics know of one attempt at a deal. */
export interface Result {
  /** The saved game's. */
  readonly id: string;
  readonly rules: string;
  readonly deal: number;
  readonly level: Level | null;
  readonly mode: Mode;
  /** For a daily deal, its date, as in `2026-12-25`. */
  readonly day: string | null;
  readonly outcome: Outcome;
  /** The deal had already been won. It counts for its day, if it has one, and for nothing else. */
  readonly isRepeat?: boolean;
  /** Whether hints or undo were used, in any try at the deal until then. */
  readonly aided: boolean;
  /** The cards on the foundations, the moves and the clock at the end. All 0 while open. */
  readonly cards: number;
  readonly moves: number;
  readonly elapsedMs: number;
  /** When it ended or, while open, began. Milliseconds since 1970. */
  readonly at: number;
}
