import { canfield } from '../games/canfield/game.ts';
import type { CanfieldPosition } from '../games/canfield/position.ts';
import { type Move, positionsAlong } from '../games/game.ts';
import type { Position } from '../games/position.ts';
import { fairPlan } from '../players/fair/fair.ts';
import { sightOf } from '../players/sight.ts';
import { type Plan, planFrom, stepOf, unplayedCards } from './hint/plan.ts';
import { type Citing, reasonFor } from './hint/reasons.ts';
import { type Effort, Oracle, USUAL_EFFORT } from './oracle.ts';
import { findTurningPoint, type TurningPoint } from './review.ts';
import type { Sliced } from './sliced.ts';

/** A game's positions, from the deal to the present. */
export type History = readonly Position[];

export interface Advice {
  readonly move: Move;
  readonly reason: string;
  /** The further turns of the stock that the reason describes. */
  readonly further: readonly Move[];
}

export type Hint =
  /** `winning` is on a proven win. The others are the fair player's: a `guess` as the search could not tell. */
  | ({ readonly kind: 'winning' | 'guess' | 'fair' } & Advice)
  /** Proved lost, with what is known of when. */
  | ({ readonly kind: 'lost' } & TurningPoint)
  /** `stuck` means only that the fair player has no move to offer. */
  | { readonly kind: 'won' | 'stuck' };

/** Where the game was lost, and a move that would have kept the win. */
export type Review = TurningPoint & { readonly better?: Advice };

/** The hints from a position to the win, or why there are none. */
export type Walkthrough = Advice[] | 'unwinnable' | 'unknown';

/** `lost` was winnable at the deal and `never` was not. For `unwinnable` the deal is undecided. */
export type Standing = 'winnable' | 'lost' | 'never' | 'unwinnable' | 'unknown';

const FAIR_SEED = 1;
/** Longer than any plan. */
const MOST_RECALLED = 150;

/** Hints, standings and reviews. It remembers its verdicts and the plan that it is giving. */
export class Coach {
  private readonly oracle: Oracle;
  private plan: Plan | undefined;
  private nextPlan: Plan | undefined;

  constructor(effort: Effort = USUAL_EFFORT) {
    this.oracle = new Oracle(effort);
  }

  /** The next move of a win, seeing every card. */
  *hint(history: History): Sliced<Hint> {
    const position = presentOf(history);
    if (canfield.isWon(position)) return { kind: 'won' };
    const advice = yield* this.winningAdvice(position);
    if (advice) return { kind: 'winning', ...advice };
    const isLost = (yield* this.oracle.verdict(position)) === 'unwinnable';
    if (!isLost) return fairHint(history, 'guess');
    return { kind: 'lost', ...(yield* findTurningPoint(history, this.oracle)) };
  }

  /**
   * Works out which plan the last moves were part of, for a coach that was not there to see them.
   * Two searches can prefer different ways to one goal, and would send a player back and forth.
   */
  *recall(history: History): Sliced<void> {
    const position = presentOf(history);
    if ((yield* this.oracle.verdict(position)) !== 'winnable') return;
    for (const earlier of history.slice(-MOST_RECALLED, -1)) {
      if (unplayedCards(earlier) === unplayedCards(position)) {
        yield* this.planFor(earlier as CanfieldPosition);
      }
    }
  }

  *solution(history: History): Sliced<Walkthrough> {
    const line: Advice[] = [];
    let position = presentOf(history);
    while (!canfield.isWon(position)) {
      const advice = yield* this.winningAdvice(position);
      if (!advice)
        return (yield* this.oracle.verdict(position)) === 'unwinnable' ? 'unwinnable' : 'unknown';
      line.push(advice);
      position = canfield.play(position, advice.move).position;
      yield;
    }
    return line;
  }

  *standing(history: History): Sliced<Standing> {
    const position = presentOf(history);
    const now =
      stepOf(this.plan, position) >= 0 ? 'winnable' : yield* this.oracle.verdict(position);
    if (now !== 'unwinnable') return now;
    const atDeal = yield* this.oracle.verdict(history[0] as Position);
    return ({ winnable: 'lost', unwinnable: 'never', unknown: 'unwinnable' } as const)[atDeal];
  }

  *review(history: History): Sliced<Review> {
    const point = yield* findTurningPoint(history, this.oracle);
    const { lastWinnable, firstLost } = point;
    if (lastWinnable === undefined || firstLost === undefined) return point;
    return {
      ...point,
      better: yield* this.winningAdvice(history[lastWinnable] as CanfieldPosition),
    };
  }

  private *winningAdvice(position: CanfieldPosition): Sliced<Advice | undefined> {
    const plan = yield* this.planFor(position);
    if (!plan) return undefined;
    const line = plan.line.slice(stepOf(plan, position), plan.length);
    if (line[0]?.kind === 'card') {
      // A reason must not tempt the player with a card that the next hints will leave alone.
      const end = positionsAlong(canfield, position, line).at(-1) as CanfieldPosition;
      if (!canfield.isWon(end)) this.nextPlan ??= yield* planFrom(end, plan, this.oracle);
      line.push(...(this.nextPlan?.line.slice(0, this.nextPlan.length) ?? []));
    }
    return adviceFrom(position, line, 'planned');
  }

  private *planFor(position: CanfieldPosition): Sliced<Plan | undefined> {
    const isNext = stepOf(this.nextPlan, position) === 0;
    const plan = isNext ? this.nextPlan : yield* planFrom(position, this.plan, this.oracle);
    if (plan && plan !== this.plan) [this.plan, this.nextPlan] = [plan, undefined];
    return plan;
  }
}

/** The fair player's move, which rests only on cards that have been seen. */
export function fairHint(history: History, kind: 'fair' | 'guess' = 'fair'): Hint {
  const position = presentOf(history);
  if (canfield.isWon(position)) return { kind: 'won' };
  const sight = sightOf(history);
  const advice = adviceFrom(position, fairPlan(sight, FAIR_SEED), sight.stock ? 'any' : 'showing');
  return advice ? { kind, ...advice } : { kind: 'stuck' };
}

function adviceFrom(
  position: CanfieldPosition,
  line: readonly Move[] | undefined,
  citing: Citing,
): Advice | undefined {
  if (!line?.[0]) return undefined;
  const cardMove = line.findIndex((move) => move.kind === 'card');
  const further = line.slice(1, Math.max(1, cardMove));
  return { move: line[0], reason: reasonFor(position, line, citing), further };
}

function presentOf(history: History): CanfieldPosition {
  return history.at(-1) as CanfieldPosition;
}
