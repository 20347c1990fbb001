// What the stored progress says of one game's puzzles.

import type { PuzzleProgress } from '../../formats/puzzle-progress.ts';
import { DEFAULT_GAME } from '../../games/manifest.ts';
import { levelAfter } from '../../puzzles/level.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';

/** Below the player's level, so that they solve about two in three. */
const EASIER_BY = 100;

/** Their deals, even of puzzles that have since been withdrawn. */
export function solvedIn({ solved, tries }: PuzzleProgress, game: string): Set<number> {
  const own = tries.filter((each) => each.game === game && each.isSolved).map(({ deal }) => deal);
  return new Set([...(game === DEFAULT_GAME ? solved : []), ...own]);
}

/**
 * The one `among` a game's puzzles that is nearest to the player's level. New ones come first, then
 * the failed ones, then those that have been `shown` so many times already, and last the solved.
 */
export function bestFit(
  all: readonly Puzzle[],
  among: readonly Puzzle[],
  progress: PuzzleProgress,
  shown: (puzzle: Puzzle) => number,
): Puzzle {
  const { game } = all[0] as Puzzle;
  const tries = progress.tries.filter((each) => each.game === game);
  const ratings = new Map(all.map(({ deal, rating }) => [deal, rating]));
  const bouts = tries.flatMap(({ deal, isUnaided }) => {
    const rating = ratings.get(deal);
    return rating ? { rating, isWon: isUnaided } : [];
  });
  const wanted = levelAfter(bouts) - EASIER_BY;
  const solved = solvedIn(progress, game);
  const tried = new Set(tries.map(({ deal }) => deal));
  const by = (measure: (puzzle: Puzzle) => number | boolean) => (a: Puzzle, b: Puzzle) =>
    Number(measure(a)) - Number(measure(b));
  return [...among]
    .sort(by(({ rating }) => Math.abs(rating - wanted)))
    .sort(by(({ deal }) => tried.has(deal)))
    .sort(by(shown))
    .sort(by(({ deal }) => solved.has(deal)))[0] as Puzzle;
}
