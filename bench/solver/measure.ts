import { deal } from '../../src/library/rules.ts';
import { decide } from '../../src/library/solve.ts';
import type { Verdict } from '../../src/search/solution.ts';

export interface Settings {
  readonly deals: readonly number[];
  readonly timeLimitMs: number;
}

export interface Timed {
  readonly verdict: Verdict;
  readonly ms: number;
}

export interface Run {
  readonly results: readonly (Timed & { readonly positions: number })[];
  readonly peakMb: number;
}

/** Meant for a fresh process: compiling then counts against the solver, and the peak is its own. */
export function measure(rules: string, { deals, timeLimitMs }: Settings): Run {
  const results = deals.map((number) => {
    const position = deal(number, { rules });
    const started = performance.now();
    const { verdict, positions } = decide(position, { timeLimitMs });
    return { verdict, positions, ms: performance.now() - started };
  });
  return { results, peakMb: process.resourceUsage().maxRSS / 1024 };
}

export function countOf(results: readonly Pick<Timed, 'verdict'>[], wanted: Verdict): number {
  return results.filter(({ verdict }) => verdict === wanted).length;
}
