import { carefulPlayer } from '../players/careful.ts';
import type { Player } from '../players/player.ts';
import type { SeenGame } from '../players/seen-engine.ts';
import type { Solver } from '../search/solver.ts';

/** All that a game gives the coach. Hints, reviews and puzzles are made from this alone. */
export interface Coaching extends SeenGame {
  readonly solver: Solver;
  /** The seed decides a player's choices in one game. */
  hasty(seed: number): Player;
  fair(seed: number): Player;
}

/** From the weakest. */
export const PLAYER_NAMES = ['hasty', 'careful', 'fair'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export function playerOf(coaching: Coaching, name: PlayerName, seed: number): Player {
  return name === 'careful' ? carefulPlayer(coaching, seed) : coaching[name](seed);
}
