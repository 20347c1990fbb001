// Which way a winning hint goes: a plan that a person could find, wherever one keeps the win.

import { plansAt } from '../players/careful.ts';
import { Memory, type Sight } from '../players/sight.ts';
import { isSameMove, type Move, positionAfter, positionsAlong } from '../rules/game.ts';
import { keyOf, type Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { NoWin } from '../search/solution.ts';
import type { Coaching, Effort } from './coaching.ts';
import {
  cardMovesIn,
  type History,
  presentOf,
  sightAfter,
  untilProgress,
  workLeftIn,
} from './lines.ts';
import type { Oracle } from './oracle.ts';
import { withLessTurning } from './retrace.ts';

/** The start of a win. */
export interface Plan {
  readonly line: readonly Move[];
  /** Whether it starts as `careful` would from the seen cards alone. */
  readonly isInSight: boolean;
}

/** How many of `careful`'s plans are tried before the solver's win. */
const PLANS = 4;
/** Plans are added to the first until there are so many card moves, to show what it is for. */
const ENOUGH_MOVES = 4;
const MOST_HELD = 500;
const MOST_RECALLED = 60;
/** A game reaches a new stage each time that its work falls by this. */
const STAGE = 8;

/**
 * It holds to a plan until that ends. Each leaves less work than it started with or, by `careful`'s
 * judgement, as much and a better position, so following hints cannot go in circles.
 */
export class Adviser {
  private readonly coaching: Coaching;
  private readonly oracle: Oracle;
  /** What is left of each plan, by the positions on its way, with how many cards are unseen there. */
  private readonly held = new Map<string, Plan & { readonly unseen: number }>();

  constructor(coaching: Coaching, oracle: Oracle) {
    this.coaching = coaching;
    this.oracle = oracle;
  }

  /** Whether the position is on a win that is already in hand. */
  knowsWin(position: Position): boolean {
    return this.held.has(keyOf(position)) || this.oracle.knowsWin(position);
  }

  /** The next plan, and those after it up to a card that turns up. `position` is the one that `sight` is of. */
  *winning(sight: Sight, position: Position, effort?: keyof Effort): Sliced<Plan | NoWin> {
    const { game } = this.coaching;
    const first = yield* this.plan(sight, position, effort);
    if (typeof first === 'string') return first;
    const line = [...first.line];
    while (cardMovesIn(line).length < ENOUGH_MOVES) {
      const end = positionAfter(game, position, line);
      const seen = sightAfter(game, { ...sight, position }, line);
      const next = seen && !game.isWon(end) && (yield* this.plan(seen, end, effort));
      if (typeof next !== 'object') break;
      line.push(...next.line);
    }
    // If a later plan comes back through this position, the first was a detour.
    const now = this.heldAt(sight, position);
    const isDetour = now && !isSameMove(line[0] as Move, now.line[0]);
    return isDetour
      ? yield* this.winning(sight, position, effort)
      : { isInSight: first.isInSight, line };
  }

  /**
   * Works out which plan the last moves were part of, for an adviser that was not there to see them.
   * Two searches can prefer different ways to one goal, and would send a player back and forth.
   */
  *recall(history: History): Sliced<void> {
    const { oracle, coaching } = this;
    const position = presentOf(history);
    if ((yield* oracle.verdict(position, 'glance')) === 'unwinnable') return;
    // A hard deal may have no other win that the search can find.
    if (!oracle.knowsWin(position)) yield* oracle.line(history[0] as Position);
    const stages = history.map((at) => Math.floor(workLeftIn(coaching.game, at) / STAGE));
    const since = stages.indexOf(stages.reduce((least, stage) => Math.min(least, stage)));
    const first = Math.max(since, history.length - 1 - MOST_RECALLED);
    const memory = new Memory(history.slice(0, first + 1));
    for (const earlier of history.slice(first, -1)) {
      memory.see(earlier);
      // Failed searches are slow, and of no use unless there is a win to hold to now.
      const isFound = typeof (yield* this.plan(memory.sight, earlier)) !== 'string';
      if (!isFound && (yield* oracle.verdict(position)) !== 'winnable') return;
    }
  }

  *plan(sight: Sight, position: Position, effort?: keyof Effort): Sliced<Plan | NoWin> {
    const { game } = this.coaching;
    const held = this.heldAt(sight, position);
    if (held) return held;
    const plan = yield* this.choose(sight, position, effort);
    if (typeof plan === 'string') return plan;
    if (this.held.size >= MOST_HELD) this.held.clear();
    const along = positionsAlong(game, position, plan.line);
    // An earlier plan may have passed through its end, and would lead back here.
    this.held.delete(keyOf(along.pop() as Position));
    const memory = new Memory([position], sight.unseen);
    for (const [step, at] of along.entries()) {
      memory.see(at);
      this.held.set(keyOf(at), {
        ...plan,
        line: plan.line.slice(step),
        unseen: memory.unseen.size,
      });
    }
    return plan;
  }

  /** Whether the hints would lead along the line. `position` is the one that `sight` is of. */
  *wouldGive(sight: Sight, position: Position, line: readonly Move[]): Sliced<boolean> {
    const memory = new Memory([position], sight.unseen);
    const along = positionsAlong(this.coaching.game, position, line);
    for (const [step, move] of line.entries()) {
      memory.see(along[step] as Position);
      const plan = yield* this.plan(memory.sight, along[step] as Position);
      if (typeof plan === 'string' || !isSameMove(move, plan.line[0])) return false;
    }
    return true;
  }

  /** A look through the stock comes round to where it began knowing more, and needs a new plan. */
  private heldAt(sight: Sight, position: Position): Plan | undefined {
    const held = this.held.get(keyOf(position));
    return held && held.unseen <= sight.unseen.size ? held : undefined;
  }

  private *choose(sight: Sight, position: Position, effort?: keyof Effort): Sliced<Plan | NoWin> {
    const { game } = this.coaching;
    const plans = plansInSight(this.coaching, sight);
    const planOf = (line: readonly Move[]): Plan => ({
      line,
      isInSight: isSameMove(line[0] as Move, plans[0]?.[0]),
    });
    for (const line of plans)
      if (yield* this.oracle.isPlainlyWinnable(positionAfter(game, position, line)))
        return planOf(line);
    const win = yield* this.oracle.line(position, effort);
    return typeof win === 'string' ? win : planOf(untilProgress(game, position, win) ?? win);
  }
}

/** `careful`'s best plans as a hint would give them: by ordinary play, and with little turning. */
export function plansInSight(coaching: Coaching, sight: Sight, count = PLANS): (readonly Move[])[] {
  const { game, isOrdinary } = coaching;
  const { position } = sight;
  const isPlain = (line: readonly Move[]): boolean => {
    const along = positionsAlong(game, position, line);
    return line.every(
      (move, at) => move.kind === 'pile' || isOrdinary?.(along[at] as Position, move) !== false,
    );
  };
  // A plan that turns a card up must end there.
  const tidied = (line: readonly Move[]): readonly Move[] =>
    sightAfter(game, sight, line) ? withLessTurning(game, position, line) : line;
  return plansAt(coaching, sight, count).map(tidied).filter(isPlain);
}
