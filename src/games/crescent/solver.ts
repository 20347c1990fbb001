import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import type { Scan } from '../../search/search.ts';
import { CrescentEngine } from './engine.ts';
import { type CrescentPosition, game } from './rules.ts';

/** A search that has not won soon is likely to be in a wide dead end, so it starts again, broader and with noise. */
function* restarts(engine: CrescentEngine): Iterable<Scan> {
  yield { engine, maxPositions: 60_000 };
  const weights = { move: 18, revisit: engine.weights.revisit };
  for (let seed = 1; ; seed++)
    yield { engine, weights, noise: 70, seed, maxPositions: Math.floor(60_000 * 1.15 ** seed) };
}

export const solver: EngineSolver = bestFirst({
  game,
  create: (position, prunings) => new CrescentEngine(position as CrescentPosition, prunings),
  createCounting: (position) =>
    new CrescentEngine(position as CrescentPosition, { riseFirst: false }),
  lastScans: restarts,
});
