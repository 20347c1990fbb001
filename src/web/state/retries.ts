// A mistake as an exercise, in a review or later among the puzzles.

import type { Judgement } from '../../coach/review.ts';
import type { OwnMistake } from '../../formats/puzzle-progress.ts';
import { InputError } from '../../input/error.ts';
import { isSameMove, type Move, positionAfter } from '../../rules/game.ts';
import type { Attempt } from '../../session/attempt.ts';
import { lastTurn, playedTurns, positionOf, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/exercises.ts';
import * as reviewWords from '../../text/compiled/review.ts';
import type { Archive } from '../storage/archive.ts';
import { startExercise } from './exercises.ts';
import type { PlaybackParts } from './playback-parts.ts';
import { changeProgress } from './puzzle-progress.ts';
import type { Exercise } from './showing.ts';

type Parts = Pick<PlaybackParts, 'playback' | 'coach'> & { readonly archive: Archive };

/** A move that was made after a session's last turn, and what would have been better. */
export interface Mistake {
  readonly before: Session;
  readonly move: Move;
  readonly better: readonly Move[];
}

/** The session's last move. Throws InputError or IllegalMoveError if `better` cannot be played in its place. */
export function mistakeIn(played: Session, written: readonly string[]): Mistake {
  const { game } = played.table;
  const before = { ...played, played: played.played - 1 };
  const better = written.map(game.parseMove);
  positionAfter(game, positionOf(before), better);
  const move = lastTurn(played).moves[0] as Move;
  // No try could solve it.
  if (isSameMove(move, better[0])) throw new InputError('the better line starts with the mistake');
  return { before, move, better };
}

/** From the review of the game on the table, or of a `past` one. */
export function startRetry(
  services: Parts,
  mistake: Mistake,
  past: Attempt | undefined,
  backToReview: () => void,
): void {
  const exercise: Exercise = {
    ...retryOf(services, mistake),
    source: { kind: 'retry', mistake: recordOf(mistake), past: past?.id },
    next: { name: reviewWords.backToReview, act: backToReview },
  };
  startExercise(services.playback, exercise, mistake.before, { past, onLeave: backToReview });
}

export function retryOf(
  { archive, coach }: Parts,
  mistake: Mistake,
): Omit<Exercise, 'source' | 'next'> {
  const { before, move, better } = mistake;
  const solved = { ...recordOf(mistake), isSolved: true };
  return {
    heading: words.findBetter,
    task: words.youPlayed({ move: before.table.describe(move) }),
    encouragement: words.goodSoFar,
    lesson: words.keepsChances,
    answer: better,
    judge: (tried) =>
      coach.ask<Judgement | undefined>(before, (api, question) =>
        api.judge(question, { mistake: move, better, tried }),
      ),
    // Mistakes are kept by their deal's number.
    onSolved: () => before.setUp || changeProgress(archive, { solved: [], mistakes: [solved] }),
  };
}

export function recordOf({ before, move, better }: Mistake): OwnMistake {
  const { game } = before.table;
  const moves = playedTurns(before).flatMap((turn) => turn.moves);
  return {
    game: game.id,
    rules: before.opening.rules,
    deal: before.deal,
    moves: [...moves, move].map(game.makeMove),
    better: better.map(game.makeMove),
    isSolved: false,
    at: Date.now(),
  };
}
