// What a review says of a game.

import type { Move } from '../rules/game.ts';
import type { Message } from '../text/message.ts';
import type { Cause } from './cause.ts';
import type { Chance } from './chance.ts';
import type { TurningPoint } from './turning-point.ts';

export interface Note {
  /** The move's index. For `way-on`, the number of moves. */
  readonly at: number;
  readonly kind: 'mistake' | 'unlucky' | 'ordinary-win-lost' | 'way-on';
  readonly reason: Message;
  /** More of the reason, for where there is room. */
  readonly detail?: Message;
  /** What could have been played there. Bad luck has nothing better. */
  readonly better: readonly Move[];
  /** The reason for each of those moves. */
  readonly steps: readonly Message[];
  /** For a mistake. */
  readonly cause?: Cause;
  /** The chance that there was, and what was left of it, by a closer look than `chances` get. */
  readonly fall?: readonly [from: number, to: number];
}

/** Its indexes count single moves. Its turning point rests on seeing every card, as hints do. */
export interface Review extends TurningPoint {
  /** At the start and after each move, as far as the review has got. */
  readonly chances: readonly Chance[];
  /** In the order of the moves. */
  readonly notes: readonly Note[];
  /** From 0 to 1, once the review is complete. */
  readonly accuracy?: number;
  /** Some cards are unknown, so nothing in it rests on seeing them all. */
  readonly hasUnknown?: boolean;
  /** The time ran out first. */
  readonly isCutShort?: boolean;
}

/** The indexes of the moves of which a review can say nothing, or nothing yet. */
export function unjudgedIn({ chances }: Review, moves: number): number[] {
  const isJudged = (at: number): boolean =>
    chances[at] === 0 || (chances[at] !== undefined && chances[at + 1] !== undefined);
  return Array.from({ length: moves }, (_, at) => at).filter((at) => !isJudged(at));
}

/** Bad luck is seen once the card has turned up, and the others before their move. */
export function pointOf({ at, kind }: Note): number {
  return kind === 'unlucky' ? at + 1 : at;
}
