import type { Advice } from '../../coach/adviser.ts';
import type { Review } from '../../coach/coach.ts';
import type { Attempt } from '../../session/attempt.ts';
import type { Session } from '../../session/session.ts';
import type { Change } from '../table/scene.ts';

/** A line of play on show. The player's own game is untouched unless they take the line over. */
export type Showing = {
  /** Its turns are the timeline, and `played` is the point on it. */
  readonly session: Session;
  /** Where the timeline starts. */
  readonly first: number;
  readonly change: Change;
  readonly isPlaying: boolean;
  /** The game under review, if it is not the one on the table. */
  readonly past?: Attempt;
  /** Returns to the screen that the review was chosen from. */
  readonly onLeave?: () => void;
} & (
  | { readonly kind: 'solution'; readonly advice: readonly Advice[] }
  /** `review` is undefined until the coach has answered. */
  | { readonly kind: 'review'; readonly review?: Review; readonly hasFailed?: boolean }
);
