import type { Game, Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { unplayedCards } from '../rules/stock.ts';
import { hasUnknown, turnedUp } from '../rules/unknown.ts';
import { Memory, type Sight } from './sight.ts';

/**
 * Anything that plays without peeking, be it ours or a user's bot. It gives one or more moves to make
 * next, or none to give up. While it thinks it yields now and then, and a bot yields what it waits for.
 */
export type Player<P extends Position = Position, Pause = undefined> = (
  sight: Sight<P>,
) => Generator<Pause, readonly Move[], void>;

/** A player that gets nowhere in so many moves is going round in circles. */
const MOST_IDLE_MOVES = 250;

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
  const progress = (): number =>
    game.foundationCards(position) - unplayedCards(position) - memory.unseen.size;
  const mayStop = hasUnknown(position);
  let best = progress();
  for (let idle = 0; idle < MOST_IDLE_MOVES && !game.isWon(position); ) {
    const moves = mayStop && turnedUp(position) ? [] : yield* player(memory.sight);
    if (moves.length === 0) break;
    for (const move of moves) {
      position = game.play(position, move).position;
      memory.see(position);
      yield move;
      const now = progress();
      idle = now > best ? 0 : idle + 1;
      best = Math.max(best, now);
      if (mayStop && turnedUp(position)) break;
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
  const moves: Move[] = [];
  const playing = playOn(game, history, player);
  for (;;) {
    const step = playing.next();
    if (step.done) return { moves, position: step.value };
    if (step.value) moves.push(step.value);
  }
}
