import type { NameForm } from '../handling/table-game.ts';
import { carefulPlayer } from '../players/careful.ts';
import type { Player } from '../players/player.ts';
import type { SeenGame } from '../players/seen-engine.ts';
import type { Sight } from '../players/sight.ts';
import type { CardMove, Move } from '../rules/game.ts';
import type { PileId, Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Solver } from '../search/solver.ts';
import type { Message } from '../text/message.ts';

/** All that a game gives the coach. Hints, reviews and puzzles are made from this alone. */
export interface Coaching extends SeenGame {
  readonly solver: Solver;
  /** The seed decides a player's choices in one game. */
  hasty(seed: number): Player;
  fair(seed: number): Player;
  /** `fair`'s chance after a line: a way to estimate it, or else the curve that gives it from `careful`'s. None if no card is ever hidden. */
  readonly fairChance?:
    | Curve
    | ((sight: Sight, line: readonly Move[], seed: number) => Sliced<number>);
  readonly effort?: Partial<Effort>;
  /** In a game with moves that few people think of. The solver's `ordinaryOnly` leaves those out. */
  isOrdinary?(position: Position, move: CardMove): boolean;
  /** Where a pile is not called what its role is. */
  nameOf?(pile: PileId, form: NameForm): Message;
  hastyWins?(opening: Position): PanelResult;
}

/** From one chance's log-odds to another's: a constant, and a factor. */
type Curve = readonly number[];

/** How hard the coach searches, in positions, so that its answers are the same on every machine. */
export interface Effort {
  /** To check that a plan keeps the win. */
  readonly glance: number;
  /** For a win by ordinary play, and for each of the dozen positions that a review asks about. */
  readonly modest: number;
  /** To decide a position. */
  readonly full: number;
}

export const USUAL_EFFORT: Effort = { glance: 10_000, modest: 100_000, full: 1_000_000 };

/** How a panel of simulated players did on one deal. */
export interface PanelResult {
  readonly players: number;
  readonly wins: number;
}

/** From the weakest. */
export const PLAYER_NAMES = ['hasty', 'careful', 'fair'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export function playerOf(coaching: Coaching, name: PlayerName, seed: number): Player {
  return name === 'careful' ? carefulPlayer(coaching, seed) : coaching[name](seed);
}
