// What is on show in the game's place: a solution, a review, an exercise or a position being entered.

import { effect, type Signal, signal } from '@preact/signals';
import type { Advice } from '../../coach/advice.ts';
import type { Judgement } from '../../coach/retry.ts';
import type { Review } from '../../coach/review.ts';
import type { OwnMistake } from '../../formats/puzzle-progress.ts';
import type { Move } from '../../rules/game.ts';
import type { Attempt } from '../../session/attempt.ts';
import { canRedo, lastTurn, type Session } from '../../session/session.ts';
import type { Message } from '../../text/message.ts';
import type { NoticeAction } from '../table/notice.ts';
import type { Change, Scene } from '../table/scene.ts';
import type { Suggested } from '../table/suggestion.ts';
import type { CoachClient } from '../worker/client.ts';
import type { GameInPlay } from './game-in-play.ts';

/** A line of play on show. The player's own game is untouched unless they take the line over. */
export type Showing = SolutionOnShow | ReviewOnShow | ExerciseOnShow | SetUpOnShow;

interface OnShow {
  /** Its turns are the timeline, and `played` is the point on it. */
  readonly session: Session;
  /** Where the timeline starts. */
  readonly first: number;
  readonly change: Change;
  readonly isPlaying: boolean;
  /** The game that it is part of, if that is not the one on the table. */
  readonly past?: Attempt;
  /** Takes the place of the game's level and figures. */
  readonly title?: string;
  /** Returns to the screen that it was chosen from. */
  readonly onLeave?: () => void;
  /** Makes the player's moves. Without it, the table is only to be looked at. */
  readonly play?: (moves: readonly Move[]) => void;
  /** Takes back the player's moves since a point, where the timeline is theirs. */
  readonly takeBack?: (point: number) => void;
  /** Hears of a tap on the table, where no move is made. */
  readonly pick?: Scene['pick'];
  /** What to point out at the point that it has reached. */
  suggest(showing: Showing): Suggested | undefined;
}

/** A position that is being entered. Its session has only that. */
interface SetUpOnShow extends OnShow {
  readonly kind: 'set-up';
}

export interface SolutionOnShow extends OnShow {
  readonly kind: 'solution';
  readonly advice: readonly Advice[];
}

/** Its session has a turn for every single move. */
export interface ReviewOnShow extends OnShow {
  readonly kind: 'review';
  /** The same game, in the turns that the player took. */
  readonly own: Session;
  readonly progress: Signal<ReviewProgress>;
  /** Until the player goes to a point of it. */
  readonly isSummary: boolean;
}

export interface ReviewProgress extends Review {
  readonly stage: 'working' | 'done' | 'failed';
}

export interface ExerciseOnShow extends OnShow {
  readonly kind: 'exercise';
  readonly exercise: Exercise;
  /** Of the moves made so far. */
  readonly judgement: TryJudgement | { readonly kind: 'checking' | 'failed' };
  /** How much of the answer is being given away. */
  readonly help: 'none' | 'card' | 'answer';
  /** What became of the help just asked for. After a second hint, only the answer is left to give. */
  readonly aside?: 'took-back' | 'asked-again';
}

/** `at` is the index, among the moves tried, of the one that is to blame. */
export type TryJudgement = Judgement & { readonly at?: number };

/** Enough to set an exercise again. */
export type ExerciseSource =
  | {
      readonly kind: 'puzzle';
      readonly game: string;
      readonly deal: number;
      readonly theme?: string;
    }
  /** One of the player's own among the puzzles, with so many `left` to follow it. */
  | { readonly kind: 'mistake'; readonly mistake: OwnMistake; readonly left: number }
  /** From the review of the game on the table, or of the `past` one with this id. */
  | {
      readonly kind: 'retry';
      readonly mistake: OwnMistake;
      readonly past?: string;
      readonly isWayOn: boolean;
    };

/** Something to find in a position: a puzzle's goal, or a better move than a mistake. */
export interface Exercise {
  readonly source: ExerciseSource;
  readonly heading: Message;
  readonly task: Message;
  /** How many moves of cards are allowed, if there is a limit. */
  readonly length?: number;
  /** Takes the heading's place after a card has moved, where the judge can tell that it did no harm. */
  readonly encouragement?: Message;
  /** What to say once it is done. */
  readonly lesson: Message;
  readonly answer: readonly Move[];
  /** Undefined if the answer is no longer wanted. */
  judge(tried: readonly Move[]): TryJudgement | Promise<TryJudgement | undefined>;
  /** Hears that a hint or the answer was asked for. */
  onHelped?(): void;
  /** Not called if the answer was shown. */
  onSolved(): void;
  readonly next: NoticeAction;
}

export class Playback {
  readonly showing: Signal<Showing | undefined> = signal();
  private readonly coach: CoachClient;

  constructor(coach: CoachClient, inPlay: GameInPlay) {
    this.coach = coach;
    inPlay.followSession(() => this.close());
    effect(() => inPlay.setPaused('watching', this.showing.value !== undefined));
  }

  goTo(point: number, keepsPlaying = false): void {
    const showing = this.showing.value;
    if (!showing) return;
    const moved = movedTo(showing, point);
    this.showing.value = { ...moved, isPlaying: keepsPlaying && canRedo(moved.session) };
  }

  step(by: 1 | -1): void {
    const showing = this.showing.value;
    const point = (showing?.session.played ?? 0) + by;
    if (showing?.takeBack) showing.takeBack(point);
    else this.goTo(point);
  }

  /** Closes it as the player does. */
  leave(): void {
    const onLeave = this.showing.peek()?.onLeave;
    this.close();
    onLeave?.();
  }

  close(): void {
    if (!this.showing.peek()) return;
    this.coach.cancel('playback');
    this.showing.value = undefined;
  }
}

/** The same at a point of its timeline, or at the nearest that there is. */
export function movedTo<T extends Showing>(showing: T, point: number): T {
  const { session: from, first } = showing;
  const played = Math.max(first, Math.min(from.turns.length, point));
  const session = played === from.played ? from : { ...from, played };
  const isForward = played > from.played;
  const isOneStep = Math.abs(played - from.played) === 1;
  const steps = isOneStep ? lastTurn(isForward ? session : from).steps : [];
  return {
    ...showing,
    session,
    isSummary: false,
    change: { kind: isForward ? 'play' : 'undo', steps },
  };
}
