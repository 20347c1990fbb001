import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Verdict } from '../search/solution.ts';

/** Indexes into a game's positions. Where the two are neighbours, the move between lost the game. */
export interface TurningPoint {
  /** The latest position proved winnable. */
  readonly lastWinnable?: number;
  /** The earliest position proved lost. */
  readonly firstLost?: number;
}

/** Every position before a winnable one is winnable too, so halving finds where that ends. */
export function* findTurningPoint(
  history: readonly Position[],
  verdictOf: (position: Position) => Sliced<Verdict>,
): Sliced<TurningPoint> {
  const verdictAt = (index: number): Sliced<Verdict> => verdictOf(history[index] as Position);

  /** The first index from `low` on whose verdict passes, or the history's length. */
  function* firstWhere(low: number, passes: (verdict: Verdict) => boolean): Sliced<number> {
    let [from, to] = [low, history.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (passes(yield* verdictAt(middle))) to = middle;
      else from = middle + 1;
    }
    return from;
  }

  const last = history.length - 1;
  if ((yield* verdictAt(last)) === 'winnable') return { lastWinnable: last };
  const unproved = yield* firstWhere(0, (verdict) => verdict !== 'winnable');
  const isLostAtOnce = (yield* verdictAt(unproved)) === 'unwinnable';
  const lost = isLostAtOnce
    ? unproved
    : yield* firstWhere(unproved, (verdict) => verdict === 'unwinnable');
  return {
    lastWinnable: unproved > 0 ? unproved - 1 : undefined,
    firstLost: lost <= last ? lost : undefined,
  };
}
