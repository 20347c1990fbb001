// What each thread does: it solves the records that it is handed.

import type { CheckedRecord } from '../formats/record.ts';
import { positionReached } from '../library/history.ts';
import { search } from '../library/solve.ts';
import type { SearchOptions, Solution, Verdict } from '../search/solution.ts';

export interface Chunk {
  readonly records: readonly CheckedRecord[];
  readonly options: SearchOptions;
}

export interface Solved {
  readonly verdict: Verdict;
  readonly ms: number;
  /** For a win, the moves that follow the record's own. Left out if `anyLine` would do. */
  readonly moves?: readonly string[];
  readonly isShortest?: boolean;
}

export default function solveAll({ records, options }: Chunk): Solved[] {
  return records.map((record) => solvedOf(search(positionReached(record), options), options));
}

export function solvedOf(solution: Solution, { anyLine }: SearchOptions): Solved {
  const ms = Math.round(solution.ms * 100) / 100;
  return anyLine ? { verdict: solution.verdict, ms } : { ...solution, ms };
}
