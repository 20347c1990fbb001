// A mistake as an exercise, in a review or later among the puzzles.

import type { Judgement } from '../../coach/review.ts';
import type { OwnMistake } from '../../formats/puzzle-progress.ts';
import type { Move } from '../../rules/game.ts';
import { playedTurns, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/exercises.ts';
import type { Archive } from '../storage/archive.ts';
import type { CoachClient } from '../worker/client.ts';
import type { NoticeAction } from './notices.ts';
import { changeProgress } from './puzzle-progress.ts';
import type { Exercise } from './showing.ts';

/** A move that was made after a session's last turn, and what would have been better. */
export interface Mistake {
  readonly before: Session;
  readonly move: Move;
  readonly better: readonly Move[];
}

export function retryOf(
  { archive, coach }: { readonly archive: Archive; readonly coach: CoachClient },
  mistake: Mistake,
  next: NoticeAction,
): Exercise {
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
    next,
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
