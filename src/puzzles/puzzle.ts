// A puzzle is a moment of a numbered deal, with a goal to reach in as many card moves as its answer has.

import { emptyIn } from '../coach/goal.ts';
import { isColumn, isFoundation, RESERVE, WASTE } from '../rules/piles.ts';
import { cardsIn, type Pile, type PileId, type Position } from '../rules/position.ts';

/** Each goal is to raise its measure. */
const MEASURES = {
  reserve: (at: Position): number => -cardsIn(at, RESERVE).length,
  foundation: (at: Position): number => sum(at, isFoundation, ({ cards }) => +(cards.length > 0)),
  up: (at: Position): number => sum(at, isFoundation, ({ cards }) => cards.length),
  hidden: (at: Position): number => -sum(at, isColumn, ({ faceDown }) => faceDown),
  column: (at: Position): number => emptyIn(at, 'column'),
  cell: (at: Position): number => emptyIn(at, 'cell'),
  waste: (at: Position): number => -cardsIn(at, WASTE).length,
};

/**
 * To play the top card of the `reserve` or the `waste`, start one more `foundation`, send one more card
 * `up`, turn up a `hidden` card of a column, or have one more `column` or `cell` empty.
 */
export type PuzzleGoal = keyof typeof MEASURES;

export interface Puzzle {
  /** No two puzzles of a game share a deal, so it also names the puzzle. */
  readonly deal: number;
  readonly game: string;
  readonly rules: string;
  /** In notation, from the deal to the puzzle. */
  readonly moves: readonly string[];
  readonly theme: string;
  readonly goal: PuzzleGoal;
  /** A move that may not be made, since it would turn up cards that have not been seen. */
  readonly without?: string;
  /** One of the shortest lines. Any other of as many card moves is as good. */
  readonly answer: readonly string[];
  /** From simulated players. Higher is harder. */
  readonly rating: number;
}

/** Tells whether a position has reached the goal that was set at `start`. */
export function testOf(goal: PuzzleGoal, start: Position): (position: Position) => boolean {
  const measure = MEASURES[goal];
  const first = measure(start);
  return (position) => measure(position) > first;
}

function sum(
  { piles }: Position,
  counts: (pile: PileId) => boolean,
  worthOf: (pile: Pile) => number,
): number {
  let total = 0;
  for (const id in piles) if (counts(id)) total += worthOf(piles[id] as Pile);
  return total;
}
