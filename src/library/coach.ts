// The coach as the library offers it. Each part is loaded when it is first called.

import type { GameRecord } from '../formats/record.ts';
import type { Level } from '../levels/catalogue.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Position } from '../rules/position.ts';
import type { GradedDeal, GradedOptions } from './graded.ts';
import type { Hint, HintOptions } from './hint.ts';
import type { PuzzleOptions } from './puzzles.ts';
import type { Review, ReviewOptions } from './review.ts';

/** The move to make next, and why. */
export async function hint(game: GameRecord | Position, options?: HintOptions): Promise<Hint> {
  return (await import('./hint.ts')).hint(game, options);
}

/** The mistakes among a record's moves, and in Canfield's family the chance of winning after each. */
export async function review(record: GameRecord, options?: ReviewOptions): Promise<Review> {
  return (await import('./review.ts')).review(record, options);
}

/** Whether no sequence of moves can make any progress. It is quick, and false proves nothing. */
export async function isDeadEnd(game: GameRecord | Position): Promise<boolean> {
  return (await import('./dead-end.ts')).isDeadEnd(game);
}

/** Records of deals of one level, each of which can be won. */
export async function gradedDeals(level: Level, options?: GradedOptions): Promise<GradedDeal[]> {
  return (await import('./graded.ts')).gradedDeals(level, options);
}

/** Records that lead to a game's puzzles, the easiest first. */
export async function puzzles(options?: PuzzleOptions): Promise<Puzzle[]> {
  return (await import('./puzzles.ts')).puzzles(options);
}
