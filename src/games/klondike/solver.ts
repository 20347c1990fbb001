import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { CountingKlondike } from './counting.ts';
import { KlondikeEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst({
  game,
  create: (position, prunings) => new KlondikeEngine(position, prunings),
  createCounting: (position, prunings) => new CountingKlondike(position, prunings),
  quickScans: (engine) => [{ engine, isDive: true, maxPositions: 400 }],
});
