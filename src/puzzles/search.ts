// The search for a way to a puzzle's goal, which the miner and the verdicts share.

import type { Coaching } from '../coach/coaching.ts';
import { findLine } from '../coach/reach.ts';
import type { Game, Move } from '../rules/game.ts';
import { STOCK } from '../rules/piles.ts';
import { cardsIn, type Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import { type Puzzle, testOf } from './puzzle.ts';

/** A puzzle as it is played. */
export interface Task extends Pick<Puzzle, 'goal' | 'without'>, Pick<Coaching, 'nameOf'> {
  readonly game: Game;
  readonly start: Position;
}

/** A second or two on a slow phone. The miner keeps only puzzles that need far fewer. */
const MOST_POSITIONS = 100_000;

/**
 * A shortest way to the goal within so many card moves, whatever cards it turns up. `none` is a
 * proof, and `unknown` is not.
 */
export function* findWay(
  { game, start, goal, without }: Task,
  from: Position,
  moves: number,
): Sliced<Move[] | 'none' | 'unknown'> {
  const isMet = testOf(goal, start);
  // A plan presses no pile but the stock, and does not turn that to an unseen card.
  const unseen = new Set(without ? cardsIn(from, STOCK).map(({ id }) => id) : []);
  const limits = { moves, positions: MOST_POSITIONS, unseen, isPlan: true };
  const found = yield* findLine(game, from, limits, ({ position }) => isMet(position));
  if (typeof found !== 'number') return found;
  return found >= moves ? 'none' : 'unknown';
}
