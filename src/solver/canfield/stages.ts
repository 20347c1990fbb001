// The searches that make up a run. Their numbers were tuned on deals from 1,000,001 up.
import type { Variant } from './board.ts';
import type { Plan, Weights } from './search.ts';

/** The fastest way to a verdict. */
const GREEDY: Weights = {
  reserve: 12,
  talon: 2,
  columns: 1,
  run: 0,
  build: 0,
  takeBack: 2,
  turn: 0,
};
/** Where runs can wrap, a greedy search wanders unless it also looks to join them. */
const JOINING: Weights = { ...GREEDY, run: 3 };
/** Slower, but its lines waste fewer moves. */
const THRIFTY: Weights = {
  reserve: 28,
  talon: 10,
  columns: 6,
  run: 3,
  build: 3,
  takeBack: 20,
  turn: 1,
};

/** The search whose failure is a proof. */
export function exactPlan(variant: Variant): Plan {
  return {
    variant,
    weights: variant.buildsOnBaseRank ? JOINING : GREEDY,
    hasty: false,
    // Loose cards that come back from the foundations reach almost anywhere, and prove less.
    looseShare: variant.takesBack ? 0.3 : 10,
    maxPositions: Infinity,
  };
}

/** Searches that win most games sooner than the exact one does, and prove nothing by failing. */
export function quickPlans(variant: Variant): Plan[] {
  if (!variant.buildsOnBaseRank && !variant.takesBack) return [];
  return [
    {
      variant: { ...variant, takesBack: false },
      weights: GREEDY,
      hasty: true,
      looseShare: 0,
      maxPositions: 1000,
    },
  ];
}

/** Searches for a win with fewer kinds of unusual move than one that is known, plainest first. */
export function plainerPlans(known: Variant, ordinary: Variant): Plan[] {
  const variants: Variant[] = [];
  if (known.buildsOnBaseRank && !ordinary.buildsOnBaseRank) variants.push(ordinary);
  if (known.takesBack) variants.push({ ...known, takesBack: false });
  return variants.map((variant) => ({ ...exactPlan(variant), maxPositions: 50_000 }));
}

/** Searches for a shorter win than one that is known. */
export function thriftyPlan(variant: Variant): Plan {
  return { ...exactPlan(variant), weights: THRIFTY, maxPositions: 5000 };
}
