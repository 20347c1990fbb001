import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import type { Scan } from '../../search/search.ts';
import { FreeCellEngine } from './engine.ts';
import { game } from './rules.ts';

/** For a deal that is not won soon, which is likely to have wide dead ends. */
const BROAD = { move: 80, revisit: 40 };

function* focusedScans(engine: FreeCellEngine): Iterable<Scan> {
  engine.isFocused = true;
  yield { engine, isPartial: true, maxPositions: 3000 };
  yield {
    engine,
    isPartial: true,
    weights: BROAD,

    maxPositions: 40_000,
  };
  engine.isFocused = false;
}

export const solver: EngineSolver = bestFirst({
  game,
  create: (position, prunings) => new FreeCellEngine(position, prunings),
  createCounting: (position, prunings) =>
    new FreeCellEngine(position, { ...prunings, wholeRuns: false }),
  quickScans: focusedScans,
  lastScans: (engine) => [{ engine, weights: BROAD, maxPositions: Infinity }],
});
