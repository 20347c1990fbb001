// The searches that make up a run. Their numbers were tuned on deals from 1,000,001 up.
import type { Variant } from './packed-position.ts';
import type { Stage, Weights } from './search.ts';

/** Heads for the win, and wastes few moves and turns on the way. */
const THRIFTY: Weights = {
  reserve: 28,
  talon: 8,
  columns: 7,
  run: 3,
  build: 1,
  takeBack: 20,
  turn: 1,
};
/** For the hard games, which need long detours: it minds little but the reserve and the runs. */
const GREEDY: Weights = {
  reserve: 20,
  talon: 2,
  columns: 1,
  run: 6,
  build: 1,
  takeBack: 2,
  turn: 0,
};

export function isSame(one: Variant, other: Variant): boolean {
  return one.takesBack === other.takesBack && one.buildsOnBaseRank === other.buildsOnBaseRank;
}

/** The search whose failure is a proof. */
export function exactStage(variant: Variant): Stage {
  return {
    variant,
    weights: variant.buildsOnBaseRank ? GREEDY : THRIFTY,
    // Loose cards that come back from the foundations reach almost anywhere, and prove less.
    looseShare: variant.takesBack ? 0.3 : Infinity,
    maxPositions: Infinity,
  };
}

/** Ordinary play wins most games, and sooner than a search of every move. Failing proves nothing. */
export function quickStage(ordinary: Variant): Stage {
  return { variant: ordinary, weights: THRIFTY, looseShare: 0, maxPositions: 1000 };
}

/** Searches for a win with fewer kinds of unusual move than a known one, the plainest first. */
export function plainerStages(known: Variant, ordinary: Variant): Stage[] {
  const variants = isSame(known, ordinary) ? [] : [ordinary];
  if (known.takesBack && !ordinary.buildsOnBaseRank) variants.push({ ...known, takesBack: false });
  return variants.map((variant) => ({ ...exactStage(variant), maxPositions: 30_000 }));
}

/** Searches for a shorter line than a greedy search found. */
export function thriftyStage(variant: Variant): Stage {
  return { ...exactStage(variant), weights: THRIFTY, maxPositions: 5000 };
}
