import { canfield } from '../../games/canfield/game.ts';
import type { CanfieldPosition } from '../../games/canfield/position.ts';
import { type Move, positionsAlong } from '../../games/game.ts';
import { cardsIn, keyOf, type Position } from '../../games/position.ts';
import type { Oracle } from '../oracle.ts';
import type { Sliced } from '../sliced.ts';
import { advancesFrom } from './advances.ts';

/**
 * The start of a win, up to a move that the hints will never reverse: a card leaves the reserve or
 * the waste, or goes up where the rest can be won without take-backs. Hints stay with a plan until
 * it ends, so following them cannot repeat a position.
 */
export interface Plan {
  /** The plan's moves, and perhaps more of the win, from which a reason can be drawn. */
  readonly line: readonly Move[];
  /** The key of the position before each of the plan's own moves. */
  readonly keys: readonly string[];
}

/** Plans from a position whose verdict is `winnable`. */
export function* makePlan(from: CanfieldPosition, oracle: Oracle): Sliced<Plan | undefined> {
  if (yield* oracle.isOrdinarilyWinnable(from)) {
    for (const { moves, position } of advancesFrom(from)) {
      if (yield* oracle.isPlainlyWinnable(position)) return planAlong(from, moves);
    }
  }
  const line = yield* oracle.line(from);
  return line && planAlong(from, line);
}

/** The cards still in the reserve, the stock and the waste. It never rises. */
export function unplayedCards(position: Position): number {
  return ['reserve', 'stock', 'waste'].reduce(
    (sum, pile) => sum + cardsIn(position, pile).length,
    0,
  );
}

function planAlong(from: CanfieldPosition, line: readonly Move[]): Plan {
  const before = positionsAlong(canfield, from, line.slice(0, -1));
  const keys = before
    .filter((position) => unplayedCards(position) === unplayedCards(from))
    .map(keyOf);
  return { line, keys };
}
