// A mistake as an exercise, in a review or later among the puzzles, and the record of what has been solved.

import type { Judgement } from '../../coach/review.ts';
import {
  mergeProgress,
  type OwnMistake,
  PROGRESS_KEY,
  type PuzzleProgress,
  parseProgress,
} from '../../formats/puzzle-progress.ts';
import { InputError } from '../../input/error.ts';
import { isSameMove, type Move, positionAfter } from '../../rules/game.ts';
import type { Attempt } from '../../session/attempt.ts';
import { lastTurn, movesOf, positionOf, type Session, takeMoves } from '../../session/session.ts';
import * as words from '../../text/compiled/exercises.ts';
import * as reviewWords from '../../text/compiled/review.ts';
import type { Archive } from '../storage/archive.ts';
import { startExercise } from './exercises.ts';
import type { Exercise } from './playback.ts';
import type { Parts } from './services.ts';

type Retrying = Parts<'archive' | 'coach' | 'playback'>;

/** A move that was made after a session's last turn, and what would have been better. */
export interface Mistake {
  readonly before: Session;
  readonly move: Move;
  readonly better: readonly Move[];
}

/** Plays a record's moves from its deal. Throws InputError or IllegalMoveError if it is not sound. */
export function mistakeIn(start: Session, record: OwnMistake): Mistake {
  const { game } = start.table;
  const played = takeMoves({ ...start, played: 0 }, record.moves.map(game.parseMove));
  const before = { ...played, played: played.played - 1 };
  const better = record.better.map(game.parseMove);
  positionAfter(game, positionOf(before), better);
  const move = lastTurn(played).moves[0] as Move;
  // No try could solve it.
  if (isSameMove(move, better[0])) throw new InputError('the better line starts with the mistake');
  return { before, move, better };
}

/** From the review of the game on the table, or of a `past` one. */
export function startRetry(
  parts: Retrying,
  mistake: Mistake,
  past: Attempt | undefined,
  backToReview: () => void,
): void {
  const exercise: Exercise = {
    ...retryOf(parts, mistake),
    source: { kind: 'retry', mistake: recordOf(mistake), past: past?.id },
    next: { name: reviewWords.backToReview, act: backToReview },
  };
  startExercise(parts.playback, exercise, mistake.before, { past, onLeave: backToReview });
}

export function retryOf(
  { archive, coach }: Retrying,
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
  return {
    game: game.id,
    rules: before.opening.rules,
    deal: before.deal,
    moves: [...movesOf(before), move].map(game.makeMove),
    better: better.map(game.makeMove),
    isSolved: false,
    at: Date.now(),
  };
}

/** Changes take turns, or one could undo another. */
let changing: Promise<void> = Promise.resolve();

export async function readProgress(archive: Archive): Promise<PuzzleProgress> {
  await changing;
  return parseProgress(await archive.state(PROGRESS_KEY));
}

/** Adds to what is stored, which another tab may have added to as well. */
export function changeProgress(archive: Archive, news: PuzzleProgress): Promise<void> {
  changing = changing.then(async () => {
    const stored = parseProgress(await archive.state(PROGRESS_KEY));
    archive.write({ state: { [PROGRESS_KEY]: mergeProgress(news, stored) } });
  });
  return changing;
}
