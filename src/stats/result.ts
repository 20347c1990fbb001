import type { Attempt, Mode } from '../session/attempt.ts';

/** What the statistics know of one attempt at a deal. */
export interface Result extends Pick<Attempt, 'id' | 'level' | 'day' | 'outcome'> {
  readonly rules: string;
  readonly deal: number;
  readonly mode: Mode;
  /** The deal had already been won. It counts for its day, if it has one, and for nothing else. */
  readonly isRepeat?: boolean;
  /** Whether hints or undo were used, in any try at the deal until then. */
  readonly aided: boolean;
  /** The cards on the foundations, the moves and the clock at the end. All 0 while open. */
  readonly cards: number;
  readonly moves: number;
  readonly elapsedMs: number;
  /** When it ended or, while open, began. Milliseconds since 1970. */
  readonly at: number;
}

export function withoutRepeats(results: readonly Result[]): readonly Result[] {
  return results.filter(({ isRepeat }) => !isRepeat);
}

export function isFinished({ outcome }: Result): boolean {
  return outcome !== 'open';
}

export function isWin({ outcome }: Result): boolean {
  return outcome === 'won';
}

export function isUnaidedWin(result: Result): boolean {
  return isWin(result) && !result.aided;
}
