import { goalOf, type Puzzle, type Theme } from '../../coach/puzzle.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import { readMoves } from './puzzles/shorthand.ts';

/** The easiest first. */
export const PUZZLES: readonly Puzzle[] = mined.map((line) => {
  const [deal, theme, moves, answer] = line.split('|') as [string, Theme, string, string];
  return {
    deal: Number(deal),
    game: listing.id,
    rules: listing.ruleSets[0].id,
    moves: readMoves(moves),
    theme,
    goal: goalOf(theme),
    answer: readMoves(answer),
  };
});
