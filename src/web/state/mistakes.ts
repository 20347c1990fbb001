// A mistake as an exercise, in a review or later among the puzzles.

import type { Judgement } from '../../coach/retry.ts';
import type { Attempt } from '../../session/attempt.ts';
import * as words from '../../text/compiled/exercises.ts';
import * as reviewWords from '../../text/compiled/review.ts';
import { startExercise } from './exercises.ts';
import { moveWords } from './move-words.ts';
import type { Exercise } from './playback.ts';
import { keepMistakes, type Mistake, recordOf } from './puzzle-progress.ts';
import type { Parts } from './services.ts';

type Retrying = Parts<'archive' | 'coach' | 'playback'>;

/** From the review of the game on the table, or of a `past` one. */
export function startRetry(
  parts: Retrying,
  mistake: Mistake,
  past: Attempt | undefined,
  backToReview: () => void,
): void {
  const exercise: Exercise = {
    ...retryOf(parts, mistake),
    source: { kind: 'retry', mistake: recordOf(mistake), past: past?.id, isWayOn: !mistake.move },
    next: { name: reviewWords.backToReview, act: backToReview },
  };
  startExercise(parts.playback, exercise, mistake.before, { past, onLeave: backToReview });
}

export function retryOf(
  { archive, coach }: Retrying,
  mistake: Mistake,
): Omit<Exercise, 'source' | 'next'> {
  const { before, move, better } = mistake;
  return {
    heading: move ? words.findBetter : words.findAWayOn,
    task: move ? words.youPlayed({ move: moveWords(before, move) }) : words.youStopped,
    encouragement: words.goodSoFar,
    lesson: move ? words.keepsChances : words.getsOn,
    answer: better,
    judge: (tried) =>
      coach.ask<Judgement | undefined>(before, (api, question) =>
        api.judge(question, { mistake: move, better, tried }),
      ),
    onSolved: () => keepMistakes(archive, move ? [mistake] : [], true),
  };
}
