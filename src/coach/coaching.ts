import type { NameForm } from '../handling/table-game.ts';
import { carefulPlayer } from '../players/careful.ts';
import { fairPlayer } from '../players/fair.ts';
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
  /** Takes the usual `fair`'s place where passes are unlimited. */
  readonly expert?: Expert;
  /** Gives `fair`'s chance from `careful`'s. None if no card is ever hidden. */
  readonly fairCurve?: Curve;
  readonly effort?: Partial<Effort>;
  /** In a game with moves that few people think of. The solver's `ordinaryOnly` leaves those out. */
  isOrdinary?(position: Position, move: CardMove): boolean;
  /** Where a pile is not called what its role is. */
  nameOf?(pile: PileId, form: NameForm): Message;
  hastyWins?(opening: Position): PanelResult;
}

export interface Expert {
  player(seed: number): Player;
  /** Its chance after a line, where it has a better estimate than the curve's. */
  chance?(sight: Sight, line: readonly Move[], seed: number): Sliced<number>;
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
  /** The same, for the first hint after a player strays from a win. More is offered if that cannot tell. */
  readonly quick: number;
  /** To shorten a win that is to be shown whole. */
  readonly shortest: number;
}

export const USUAL_EFFORT: Omit<Effort, 'quick'> = {
  glance: 10_000,
  modest: 100_000,
  full: 1_000_000,
  shortest: 500_000,
};

export function effortOf({ effort }: Coaching): Effort {
  return { ...USUAL_EFFORT, quick: effort?.full ?? USUAL_EFFORT.full, ...effort };
}

/** How a panel of simulated players did on one deal. */
export interface PanelResult {
  readonly players: number;
  readonly wins: number;
}

/** From the weakest. */
export const PLAYER_NAMES = ['hasty', 'careful', 'fair'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export function playerOf(coaching: Coaching, name: PlayerName, seed: number): Player {
  if (name !== 'fair')
    return name === 'hasty' ? coaching.hasty(seed) : carefulPlayer(coaching, seed);
  const [usual, expert] = [
    fairPlayer(coaching, coaching.solver, seed),
    coaching.expert?.player(seed),
  ];
  return (sight) => ((expertAt(coaching, sight) && expert) || usual)(sight);
}

export function expertAt({ expert }: Coaching, { position }: Sight): Expert | undefined {
  return position.pass === undefined ? expert : undefined;
}
