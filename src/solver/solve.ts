import { canfield } from '../games/canfield/game.ts';
import type { CanfieldPosition } from '../games/canfield/position.ts';
import type { Position } from '../games/position.ts';
import type { Decision, Solution, SolveOptions } from './solution.ts';

export type { Decision, Solution, SolveOptions, Verdict } from './solution.ts';

/** Decides a position, seeing every card, by a depth-first search over the plain rules. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  const { timeLimitMs = Infinity, maxPositions = 200_000, signal } = options;
  const started = Date.now();
  const seen = new Set<string>();
  const effort = (): { positions: number; ms: number } => ({
    positions: seen.size,
    ms: Date.now() - started,
  });
  const root = position as CanfieldPosition;
  const path = [{ at: root, via: '', untried: canfield.moves(root) }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    if (canfield.isWon(top.at)) {
      return { verdict: 'winnable', moves: path.slice(1).map(({ via }) => via), ...effort() };
    }
    if (seen.size >= maxPositions || effort().ms > timeLimitMs || signal?.aborted) {
      return { verdict: 'unknown', ...effort() };
    }
    const move = top.untried.shift();
    if (!move) {
      path.pop();
      continue;
    }
    const at = canfield.play(top.at, move).position;
    const key = Object.values(at.piles)
      .map(({ cards }) => cards.map(({ id }) => id).join(''))
      .join();
    if (seen.has(key)) continue;
    seen.add(key);
    path.push({ at, via: canfield.makeMove(move), untried: canfield.moves(at) });
  }
  return { verdict: 'unwinnable', ...effort() };
}

/** The verdict alone. */
export function decide(position: Position, options?: SolveOptions): Decision {
  const { verdict, positions, ms } = solve(position, options);
  return { verdict, positions, ms };
}
