import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { CrescentEngine } from './engine.ts';
import { type CrescentPosition, game } from './rules.ts';

export const solver: EngineSolver = bestFirst(
  game,
  (position) => new CrescentEngine(position as CrescentPosition),
  (position) => new CrescentEngine(position as CrescentPosition, { riseFirst: false }),
);
