// A puzzle is a moment of a numbered deal, with something to achieve there.

import { FOUNDATIONS, RESERVE } from '../rules/piles.ts';
import { cardsIn, type Position, topOf } from '../rules/position.ts';

/** In the order of the help page's advice. */
export const THEMES = ['reserve', 'gap', 'threes', 'keep', 'base'] as const;
export type Theme = (typeof THEMES)[number];

/** To play the reserve's top card, or to start one more foundation. */
export type PuzzleGoal = 'reserve' | 'foundation';

export interface Puzzle {
  /** No two puzzles share a deal, so it also names the puzzle. */
  readonly deal: number;
  readonly game: string;
  readonly rules: string;
  /** In notation, from the deal to the puzzle. The whole stock has been seen by then. */
  readonly moves: readonly string[];
  readonly theme: Theme;
  readonly goal: PuzzleGoal;
  /** One of the shortest lines. Any other that reaches the goal is as good. */
  readonly answer: readonly string[];
}

export function goalOf(theme: Theme): PuzzleGoal {
  return theme === 'base' ? 'foundation' : 'reserve';
}

export function meetsGoal(goal: PuzzleGoal, start: Position, position: Position): boolean {
  if (goal === 'reserve') return cardsIn(position, RESERVE).length < cardsIn(start, RESERVE).length;
  const started = (at: Position): number => FOUNDATIONS.filter((pile) => topOf(at, pile)).length;
  return started(position) > started(start);
}
