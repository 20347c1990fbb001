// What a line of play is for: something that it achieves, and that every move until then is needed for.

import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { GOAL_KINDS, type Goal, goalsOf, isReached } from './goal.ts';
import { cardMovesIn, untilShuffle } from './lines.ts';
import { retrace, usesIn } from './retrace.ts';

export interface Aim {
  readonly goal: Goal;
  /** The moves that reach it, with any turns of the stock. */
  readonly line: readonly Move[];
}

/** These are steps on the way to something else. */
const TOO_SLIGHT: readonly Goal['kind'][] = ['play', 'cell'];
/** As far ahead as a player can be expected to see the point of a move. */
const MOST_MOVES = 60;
const MOST_CARD_MOVES = 7;

/** The most telling one. Undefined if the line's first move serves none. */
export function aimOf(game: Game, from: Position, line: readonly Move[]): Aim | undefined {
  return goalsAlong(game, from, untilShuffle(line).slice(0, MOST_MOVES))
    .filter(
      (aim) =>
        !TOO_SLIGHT.includes(aim.goal.kind) && cardMovesIn(aim.line).length <= MOST_CARD_MOVES,
    )
    .find((aim) => isAllNeeded(game, from, aim));
}

/** Each goal that the line reaches, with the part that reaches it, the most telling first. */
export function goalsAlong(game: Game, from: Position, line: readonly Move[]): Aim[] {
  const along = positionsAlong(game, from, line);
  const rankOf = ({ goal }: Aim): number => GOAL_KINDS.indexOf(goal.kind);
  return line
    .flatMap((move, at) => {
      if (move.kind === 'pile') return [];
      return goalsOf(along[at] as Position, move, along[at + 1] as Position)
        .filter((goal) => along.findIndex((position) => isReached(goal, position)) === at + 1)
        .map((goal) => ({ goal, line: line.slice(0, at + 1) }));
    })
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function isAllNeeded(game: Game, from: Position, { goal, line }: Aim): boolean {
  const uses = usesIn(game, from, line);
  const isSpare = (left: number): boolean =>
    isReached(
      goal,
      retrace(
        game,
        from,
        uses.filter((_, at) => at !== left),
      ).position,
    );
  // A first turn of the stock serves only a card that is taken from it.
  const isTurnIdle =
    line[0]?.kind === 'pile' && retrace(game, from, uses).moves[0]?.kind === 'card';
  return !isTurnIdle && !uses.some((_, at) => isSpare(at));
}
