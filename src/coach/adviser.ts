import type { Player } from '../players/player.ts';
import type { Sight } from '../players/sight.ts';
import type { Game, Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { NoWin, Verdict } from '../search/solution.ts';
import type { Message } from '../text/message.ts';

/** A game's positions, from the deal to the present. */
export type History = readonly Position[];

export interface Advice {
  readonly move: Move;
  readonly reason: Message;
  /** The further turns of the stock that the reason describes. */
  readonly further: readonly Move[];
  /** The move and what is to follow it, as far as that is settled. */
  readonly plan: readonly Move[];
}

/** How a panel of simulated players did on one deal. */
export interface PanelResult {
  readonly players: number;
  readonly wins: number;
}

/** What the coach needs to know of one game. Following its advice never repeats a position. */
export interface Adviser {
  readonly game: Game;
  /** Gives the hints that rest only on the cards that have been seen. */
  readonly player: Player;
  verdict(position: Position): Sliced<Verdict>;
  /** Whether the position is on a win that is already in hand. */
  isPlanned(position: Position): boolean;
  /** The next move of a win, seeing every card, in a game that is not yet won. */
  winning(position: Position): Sliced<Advice | NoWin>;
  /** The first move of the player's line, with its reason. */
  adviceAlong(sight: Sight, line: readonly Move[]): Advice | undefined;
  /**
   * Works out which plan the last moves were part of, for an adviser that was not there to see them.
   * Two searches can prefer different ways to one goal, and would send a player back and forth.
   */
  recall(history: History): Sliced<void>;
  /** If the player's line can take many moves that a fresh one would undo: the index at which the present one may have begun. */
  lineBegan?(history: History): number;
  /** Whether a short search proves a loss. False proves nothing. */
  isPlainlyLost?(position: Position): Sliced<boolean>;
  /** How likely the fair player is to win, from the cards that have been seen, while some have not. */
  chance?(history: History): Sliced<number>;
  hastyWins?(opening: Position): PanelResult;
}

export function presentOf(history: History): Position {
  return history.at(-1) as Position;
}
