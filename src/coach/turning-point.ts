import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Verdict } from '../search/solution.ts';
import type { Coaching } from './coaching.ts';
import type { Played } from './lines.ts';
import type { Oracle } from './oracle.ts';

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

/** Whether a win is proved before the move, and a loss after it. */
export function losesAt({ lastWinnable, firstLost }: TurningPoint, at: number): boolean {
  return lastWinnable === at && firstLost === at + 1;
}

/** The index of the move after which no win by ordinary play is left, if that is proved. */
export function* lastOrdinaryWin(
  { isOrdinary }: Coaching,
  oracle: Oracle,
  { history, moves }: Played,
  { lastWinnable, firstLost = history.length }: TurningPoint,
): Sliced<number | undefined> {
  if (lastWinnable === undefined) return undefined;
  if (!isOrdinary)
    return firstLost < history.length && firstLost - 1 === lastWinnable ? lastWinnable : undefined;
  const verdictOf = (position: Position): Sliced<Verdict> =>
    oracle.ordinaryVerdict(position, 'modest');
  // An unusual move can bring a lost ordinary win back, so halving holds only between such moves.
  const starts = history.slice(0, firstLost).flatMap((_, index) => {
    const move = moves[index - 1];
    return !move || (move.kind === 'card' && !isOrdinary(history[index - 1] as Position, move))
      ? index
      : [];
  });
  let end = firstLost;
  for (const start of starts.reverse()) {
    const point = yield* findTurningPoint(history.slice(start, end), verdictOf);
    end = start;
    if (point.lastWinnable === undefined) continue;
    const after = history[start + point.lastWinnable + 1];
    return after && (yield* verdictOf(after)) === 'unwinnable'
      ? start + point.lastWinnable
      : undefined;
  }
  return undefined;
}
