// The record of the puzzles that have been tried, and of the player's own mistakes.

import {
  mergeProgress,
  type OwnMistake,
  PROGRESS_KEY,
  type PuzzleProgress,
  parseProgress,
} from '../../formats/puzzle-progress.ts';
import { InputError } from '../../input/error.ts';
import { isSameMove, type Move, positionAfter } from '../../rules/game.ts';
import { movesOf, positionOf, type Session, takeMoves } from '../../session/session.ts';
import type { Archive } from '../storage/archive.ts';

/** A move that was made after a session's last turn, and what would have been better. */
export interface Mistake {
  readonly before: Session;
  /** None where the player stopped, and there was a way on. That is never stored. */
  readonly move: Move | undefined;
  readonly better: readonly Move[];
}

/** Plays a record's moves from its start. Throws InputError or IllegalMoveError if it is not sound. */
export function mistakeIn(start: Session, record: OwnMistake, isWayOn = false): Mistake {
  const { game } = start.table;
  const played = takeMoves({ ...start, played: 0 }, record.moves.map(game.parseMove));
  const before = { ...played, played: played.played - (isWayOn ? 0 : 1) };
  const better = record.better.map(game.parseMove);
  positionAfter(game, positionOf(before), better);
  const move = played.turns[before.played]?.moves[0];
  // No try could solve it.
  if (move && isSameMove(move, better[0]))
    throw new InputError('the better line starts with the mistake');
  return { before, move, better };
}

export function recordOf({ before, move, better }: Mistake): OwnMistake {
  const { game } = before.table;
  return {
    game: game.id,
    rules: before.opening.rules,
    deal: before.deal,
    ...(before.setUp && { position: before.setUp }),
    moves: movesOf(before)
      .concat(move ?? [])
      .map(game.makeMove),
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
export function changeProgress(archive: Archive, news: Partial<PuzzleProgress>): Promise<void> {
  changing = changing.then(async () => {
    const stored = parseProgress(await archive.state(PROGRESS_KEY));
    archive.write({ state: { [PROGRESS_KEY]: mergeProgress(news, stored) } });
  });
  return changing;
}

/** Stores mistakes that a review has found, or that have been solved. */
export function keepMistakes(archive: Archive, found: readonly Mistake[], isSolved = false): void {
  const mistakes = found.map((mistake) => ({ ...recordOf(mistake), isSolved }));
  if (mistakes.length > 0) void changeProgress(archive, { mistakes });
}
