import type { Game, Move } from '../game.ts';
import type { Position } from '../position.ts';

/** The line that repeating `next` gives, if it wins. Each of its answers must make progress. */
export function routineLine<P extends Position>(
  game: Game<P>,
  from: P,
  next: (position: P) => readonly Move[] | undefined,
): Move[] | undefined {
  const line: Move[] = [];
  let position = from;
  while (!game.isWon(position)) {
    const moves = next(position);
    if (!moves) return undefined;
    for (const move of moves) position = game.play(position, move).position;
    line.push(...moves);
  }
  return line.length > 0 ? line : undefined;
}
