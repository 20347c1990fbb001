import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { FreeCellEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst(
  game,
  (position, prunings) => new FreeCellEngine(position, prunings),
  (position, prunings) => new FreeCellEngine(position, { ...prunings, wholeRuns: false }),
);
