// Finishing a game for the player, once nothing is left to decide.

import { type Game, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { stockStops } from '../rules/stock.ts';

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
    position = positionAfter(game, position, moves);
    line.push(...moves);
  }
  return line.length > 0 ? line : undefined;
}

/** Turns the stock until `find` has a move, and makes it. */
export function turnUntil<P extends Position>(
  game: Game<P>,
  from: P,
  find: (position: P) => Move | undefined,
): Move[] | undefined {
  for (const { position, turns } of stockStops(game, from)) {
    const move = find(position);
    if (move) return [...turns, move];
  }
  return undefined;
}
