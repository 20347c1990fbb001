import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { YukonEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst(
  game,
  (position, prunings) => new YukonEngine(position, prunings),
  (position, prunings) => new YukonEngine(position, { ...prunings, looseGame: false }),
);
