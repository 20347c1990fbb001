// For a move that lowered the chance: the better line, and the cause.

import { plansAt } from '../players/careful.ts';
import type { Move } from '../rules/game.ts';
import type { Sliced } from '../search/sliced.ts';
import { type Better, type Decision, isAnotherWay, lessRoom, routesAt, UNCLEAR } from './cause.ts';
import type { Coaching } from './coaching.ts';
import { GOAL_KINDS } from './goal.ts';
import { cardMovesIn } from './lines.ts';
import { Odds } from './odds.ts';
import { CLOSE, type Measure } from './yardstick.ts';

export interface Lesson extends Better {
  /** The chance with its line. */
  readonly best: number;
}

/** What a better line must be. */
export interface Wanted {
  isEnough(lesson: Lesson): boolean;
  /** Tried in its turn, so that a line which fails it is passed over. */
  isSound?(line: readonly Move[]): Sliced<boolean>;
}

/** How many goals, and how many of `careful`'s plans, are played out. */
const MOST_GOALS = 6;
const MOST_PLANS = 4;
/** Of lines that do about as well, the one with the more telling goal teaches more, as does the shorter, and one whose goal is not merely a move further off. */
const PREFERENCE = { forEachRank: 0.015, forEachMove: 0.02, forADelay: 0.06, forACause: 0.1 };

/** A goal that the move gave up comes first, since that is the plainest to see. */
export function* lessonFor(
  coaching: Coaching,
  yardstick: Measure,
  decision: Decision,
  wanted: Wanted,
): Sliced<Lesson | undefined> {
  const { game } = coaching;
  const { before } = decision;

  /** Looks closely at the two that seem best. */
  function* bestOf(choices: readonly Better[]): Sliced<Lesson | undefined> {
    const rated: (readonly [Better, number])[] = [];
    for (const choice of choices) {
      if (wanted.isSound && !(yield* wanted.isSound(choice.line))) continue;
      rated.push([
        choice,
        ((yield* yardstick.chance(before, choice.line)) ?? 0) - dullnessOf(choice),
      ]);
    }
    for (const [choice] of rated.sort((a, b) => b[1] - a[1]).slice(0, 2)) {
      const lesson = {
        ...choice,
        best: (yield* yardstick.chance(before, choice.line, CLOSE)) ?? 0,
      };
      if (wanted.isEnough(lesson)) return lesson;
    }
    return undefined;
  }

  const { givenUp, kept } = yield* routesAt(game, decision);
  const plain = yield* bestOf(
    givenUp.sort((a, b) => dullnessOf(a) - dullnessOf(b)).slice(0, MOST_GOALS),
  );
  if (plain) return plain;
  const aims = kept
    .map(({ goal, line }) => ({ goal, line, cause: { ...UNCLEAR, goal } }))
    .sort((a, b) => dullnessOf(a) - dullnessOf(b))
    .slice(0, MOST_PLANS);
  const plans = plansAt(coaching, before, MOST_PLANS).filter((line) =>
    isAnotherWay(game, decision, line),
  );
  const odds = new Odds(game, decision);
  const choices: Better[] = [];
  for (const way of [...aims, ...plans.map((line) => ({ line }))]) {
    const cause = (yield* lessRoom(game, decision, way)) ?? (yield* odds.against(way.line));
    if (cause || !('goal' in way)) choices.push({ line: way.line, cause: cause ?? UNCLEAR });
  }
  return yield* bestOf(choices);
}

function dullnessOf({ line, cause }: Better): number {
  const { forEachRank, forEachMove, forADelay, forACause } = PREFERENCE;
  const { goal, within = 0 } = cause;
  const { length } = cardMovesIn(line);
  return (
    forEachRank * (goal ? GOAL_KINDS.indexOf(goal.kind) : GOAL_KINDS.length) +
    forEachMove * length +
    forADelay / Math.max(1, within + 1 - length) +
    (cause === UNCLEAR ? forACause : 0)
  );
}
