import { type Game, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { turnedUp } from '../rules/unknown.ts';
import { Memory, type Sight } from './sight.ts';

/**
 * Anything that plays without peeking, be it ours or a user's bot. It gives one or more moves to make
 * next, or none to give up. While it thinks it yields now and then, and a bot yields what it waits for.
 */
export type Player<P extends Position = Position, Pause = undefined> = (
  sight: Sight<P>,
) => Generator<Pause, readonly Move[], void>;

/** By name, each game's players. The seed decides their choices in one game. */
export type Players<P extends Position = Position> = Readonly<
  Record<string, (seed: number) => Player<P>>
>;

/**
 * Lets a player finish a game, given its positions so far. Yields each move, and the player's
 * pauses. Every move goes through the plain rules, which throw IllegalMoveError if they refuse it.
 * It stops when an unknown card turns up.
 */
export function* playOn<P extends Position, Pause>(
  game: Game<P>,
  history: readonly P[],
  player: Player<P, Pause>,
): Generator<Move | Pause, P, void> {
  const memory = new Memory(history);
  let position = history.at(-1) as P;
  while (!game.isWon(position) && !turnedUp(position)) {
    const moves = yield* player(memory.sight);
    if (moves.length === 0) break;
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
