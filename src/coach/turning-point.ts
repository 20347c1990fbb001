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

/**
 * Every position before a winnable one is winnable too, so halving finds where that ends.
 * `onProgress` hears of each proof.
 */
export function* findTurningPoint(
  history: readonly Position[],
  verdictOf: (position: Position) => Sliced<Verdict>,
  onProgress?: (soFar: TurningPoint) => void,
): Sliced<TurningPoint> {
  let [won, lost] = [-1, history.length];
  const undecided: number[] = [];
  const point = (): TurningPoint => ({
    lastWinnable: won < 0 ? undefined : won,
    firstLost: lost < history.length ? lost : undefined,
  });

  /** Halves the gap after the last win, and then the one before the first loss. */
  function nextToTry(): number | undefined {
    const open = undecided.filter((index) => index > won && index < lost);
    const [first, last] = [Math.min(lost, ...open), Math.max(won, ...open)];
    if (first - won > 1) return (won + first) >> 1;
    return lost - last > 1 ? (last + lost) >> 1 : undefined;
  }

  for (let index: number | undefined = lost - 1; index !== undefined; index = nextToTry()) {
    const verdict = yield* verdictOf(history[index] as Position);
    if (verdict === 'winnable') won = index;
    else if (verdict === 'unwinnable') lost = index;
    else undecided.push(index);
    onProgress?.(point());
  }
  return point();
}

export function verdictAt(
  { lastWinnable = -1, firstLost = Infinity }: TurningPoint,
  index: number,
): Verdict {
  if (index <= lastWinnable) return 'winnable';
  return index >= firstLost ? 'unwinnable' : 'unknown';
}
