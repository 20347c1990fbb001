import { type Game, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { turnedUp } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import { Memory, type Sight } from './sight.ts';

/** Gives one or more moves to make next, or undefined to give up. */
export type Player<P extends Position = Position> = (
  sight: Sight<P>,
) => Sliced<readonly Move[] | undefined>;

export interface NamedPlayer {
  readonly id: string;
  /** A player for one game, whose choices the seed decides. */
  create(seed: number): Player;
}

/**
 * Lets a player finish a game, given its positions so far. Yields each move, and nothing while the
 * player thinks. Every move goes through the plain rules, which throw IllegalMoveError if they refuse it.
 * It stops when an unknown card turns up.
 */
export function* playOn<P extends Position>(
  game: Game<P>,
  history: readonly P[],
  player: Player<P>,
): Generator<Move | undefined, P, void> {
  const memory = new Memory(history);
  let position = history.at(-1) as P;
  while (!game.isWon(position) && !turnedUp(position)) {
    const moves = yield* player(memory.sight);
    if (!moves?.length) break;
    for (const move of moves) {
      position = game.play(position, move).position;
      memory.see(position);
      yield move;
      if (turnedUp(position)) break;
    }
  }
  return position;
}

/** The same, all at once. */
export function playOut<P extends Position>(
  game: Game<P>,
  history: readonly P[],
  player: Player<P>,
): { readonly moves: readonly Move[]; readonly position: P } {
  const moves = [...playOn(game, history, player)].filter((move) => move !== undefined);
  return { moves, position: positionAfter(game, history.at(-1) as P, moves) };
}
