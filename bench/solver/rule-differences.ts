import { startFrom } from '../../src/games/canfield/engine/start.ts';
import type { CanfieldPosition } from '../../src/games/canfield/rules/position.ts';
import { searchFrom } from '../../src/games/canfield/solver.ts';
import { deal } from '../../src/library/rules.ts';
import { Budget } from '../../src/search/budget.ts';
import { runToEnd } from '../../src/search/sliced.ts';
import type { Verdict } from '../../src/search/solution.ts';
import type { Settings } from './measure.ts';

/** `classic` with one or both of the moves that `traditional` lacks taken away. */
export const RULE_DIFFERENCES = {
  neither: { takesBack: false, buildsOnBaseRank: false },
  'take-backs alone': { takesBack: true, buildsOnBaseRank: false },
  'building on the base rank alone': { takesBack: false, buildsOnBaseRank: true },
  both: { takesBack: true, buildsOnBaseRank: true },
};

export function countVerdicts(
  moves: (typeof RULE_DIFFERENCES)['both'],
  { deals, timeLimitMs }: Settings,
): Record<Verdict, number> {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const number of deals) {
    const start = startFrom(deal(number, { rules: 'classic' }) as CanfieldPosition);
    const budget = new Budget({ timeLimitMs });
    const found = runToEnd(searchFrom({ ...start, full: moves }, budget, { anyLine: true }));
    counts[typeof found === 'string' ? found : 'winnable']++;
  }
  return counts;
}
