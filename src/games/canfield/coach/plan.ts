import { type Move, positionAfter, positionsAlong } from '../../../rules/game.ts';
import { keyOf, type Position } from '../../../rules/position.ts';
import { unplayedCards } from '../../../rules/stock.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { NoWin } from '../../../search/solution.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { advancesFrom } from './advances.ts';
import type { Oracle } from './oracle.ts';

/**
 * The start of a win, up to a move that the hints will never reverse: a card leaves the reserve or
 * the waste, or goes up where the rest can be won without take-backs. Hints stay with a plan until
 * it ends, so following them cannot repeat a position.
 */
export interface Plan {
  readonly rules: string;
  /** The plan's own moves, and perhaps the rest of the win. */
  readonly line: readonly Move[];
  /** The key of the position before each move of the line. */
  readonly keys: readonly string[];
  /** How many of the moves are the plan's own. */
  readonly length: number;
}

/** The plan to follow from a position, given the one followed so far. */
export function* planFrom(
  from: CanfieldPosition,
  earlier: Plan | undefined,
  oracle: Oracle,
): Sliced<Plan | NoWin> {
  const step = stepOf(earlier, from);
  if (earlier && step >= 0) {
    if (step < earlier.length) return earlier;
    // A win in hand is given up only for one that is plain to see, so the thread is never lost.
    if (!(yield* oracle.isPlainlyWinnable(from))) return planAlong(from, earlier.line.slice(step));
  }
  if (yield* oracle.isOrdinarilyWinnable(from)) {
    for (const { moves, position } of advancesFrom(from)) {
      if (yield* oracle.isPlainlyWinnable(position)) return planAlong(from, moves);
    }
  }
  const line = yield* oracle.line(from);
  return typeof line === 'string' ? line : planAlong(from, line);
}

/** What is left of a plan at a position on it, and then the next plan. Undefined if it ends with the win. */
export function* extended(
  from: CanfieldPosition,
  plan: Plan,
  oracle: Oracle,
): Sliced<Plan | undefined> {
  const step = stepOf(plan, from);
  const rest = plan.line.slice(step, plan.length);
  const end = positionAfter(game, from, rest);
  const next = game.isWon(end) ? undefined : yield* planFrom(end, plan, oracle);
  if (typeof next !== 'object') return undefined;
  return {
    rules: plan.rules,
    line: [...rest, ...next.line],
    keys: [...plan.keys.slice(step, plan.length), ...next.keys],
    length: rest.length + next.length,
  };
}

/** How far along the plan's line a position is, or -1. */
export function stepOf(plan: Plan | undefined, position: Position): number {
  // The last, so that any loop in the line is skipped.
  return plan?.rules === position.rules ? plan.keys.lastIndexOf(keyOf(position)) : -1;
}

function planAlong(from: CanfieldPosition, line: readonly Move[]): Plan {
  const before = positionsAlong(game, from, line.slice(0, -1));
  const { length } = before.filter((position) => unplayedCards(position) === unplayedCards(from));
  return { rules: from.rules, line, keys: before.map(keyOf), length };
}
