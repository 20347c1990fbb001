import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { YukonEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst({
  game,
  create: (position, prunings) => new YukonEngine(position, prunings),
  createCounting: (position, prunings) =>
    new YukonEngine(position, { ...prunings, looseGame: false }),
});
