import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import { keyOf, type Position } from '../rules/position.ts';

/** The way from a position to the win. */
export interface Way {
  readonly move: Move;
  readonly rest: Way | undefined;
  readonly length: number;
}

const MOST_REMEMBERED = 5000;

/**
 * The positions that are known to win, each with the shortest way found. Every move of a way leads
 * to a shorter one, so following them cannot repeat a position.
 */
export class Wins {
  private readonly game: Game;
  private readonly ways = new Map<string, Way>();

  constructor(game: Game) {
    this.game = game;
  }

  from(position: Position): Way | undefined {
    return this.ways.get(keyOf(position));
  }

  add(from: Position, line: readonly Move[]): void {
    if (this.ways.size >= MOST_REMEMBERED) this.ways.clear();
    const keys = positionsAlong(this.game, from, line).map(keyOf);
    let rest: Way | undefined;
    for (let index = line.length - 1; index >= 0; index--) {
      const key = keys[index] as string;
      const way: Way = { move: line[index] as Move, rest, length: (rest?.length ?? 0) + 1 };
      const known = this.ways.get(key);
      rest = known && known.length <= way.length ? known : way;
      this.ways.set(key, rest);
    }
  }
}

export function movesOf(way: Way | undefined): Move[] {
  const moves: Move[] = [];
  for (let step = way; step; step = step.rest) moves.push(step.move);
  return moves;
}
