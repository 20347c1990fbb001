// A line that still makes progress, in a game that stopped short.

import { carefulPlayer, SHARP } from '../players/careful.ts';
import { Memory, type Sight, sightOf } from '../players/sight.ts';
import { Line, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Adviser } from './adviser.ts';
import { type Aim, goalsAlong } from './aim.ts';
import type { Coaching } from './coaching.ts';
import { playerOf } from './coaching.ts';
import { GOAL_KINDS, isReached } from './goal.ts';
import { cardMovesIn, type History, presentOf, untilProgress, workLeftIn } from './lines.ts';
import { reachOf } from './reach.ts';

const IN_SIGHT = { moves: 6, positions: 10_000, isPlan: true };
/** A longer line is no lesson. */
const MOST_MOVES = 120;

/** Where a win is left it is the hints' own, so that the two agree. */
export function* wayOnFrom(
  coaching: Coaching,
  history: History,
  adviser: Adviser | undefined,
): Sliced<Aim | undefined> {
  const { game } = coaching;
  const position = presentOf(history);
  const work = workLeftIn(game, position);
  const isProgress = (line: readonly Move[]): boolean =>
    workLeftIn(game, positionAfter(game, position, line)) < work;

  /** It runs until there is progress, and is named for the most telling goal that then stands. */
  const aimOf = (whole: readonly Move[]): Aim | undefined => {
    const { line } = goalsAlong(game, position, whole).find((aim) => isProgress(aim.line)) ?? {};
    if (!line) return undefined;
    const end = positionAfter(game, position, line);
    const aim = goalsAlong(game, position, line).find(({ goal }) => isReached(goal, end));
    return aim && { goal: aim.goal, line };
  };

  /** The player's plans, up to the first that makes progress. `ask` is given where the cards really lie. */
  function* along(
    ask: (seen: Sight, real: Position) => Sliced<readonly Move[]>,
  ): Sliced<Aim | undefined> {
    const memory = new Memory(history);
    const line = new Line(game, position);
    while (line.moves.length < MOST_MOVES && !game.isWon(line.position)) {
      const plan = yield* ask(memory.sight, line.position);
      if (plan.length === 0) break;
      for (const move of plan) {
        line.play(move);
        memory.see(line.position);
      }
      const first = untilProgress(game, position, line.moves);
      // The rest of a short plan may show what its first gain is for.
      const isLong = first && cardMovesIn(line.moves).length > IN_SIGHT.moves;
      const aim = (isLong && aimOf(first)) || aimOf(line.moves);
      if (aim) return aim;
    }
    return undefined;
  }

  function* hinted(seen: Sight, real: Position): Sliced<readonly Move[]> {
    const plan = adviser && (yield* adviser.plan(seen, real));
    return typeof plan === 'object' ? plan.line : [];
  }

  function* inSight(): Sliced<Aim | undefined> {
    const { routes } = yield* reachOf(game, position, {
      ...IN_SIGHT,
      unseen: sightOf(history).unseen,
    });
    return [...routes.values()]
      .filter(({ line }) => isProgress(line))
      .sort((a, b) => GOAL_KINDS.indexOf(a.goal.kind) - GOAL_KINDS.indexOf(b.goal.kind))[0];
  }

  return (
    (yield* along(hinted)) ??
    (yield* inSight()) ??
    (yield* along(carefulPlayer(coaching, 0, SHARP))) ??
    (yield* along(playerOf(coaching, 'fair', 1)))
  );
}
