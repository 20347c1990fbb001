import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { FortyThievesEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst({
  game,
  create: (position, prunings) => new FortyThievesEngine(position, prunings),
  createCounting: (position, prunings) => new FortyThievesEngine(position, prunings, true),
});
