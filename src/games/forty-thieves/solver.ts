import type { Position } from '../../rules/position.ts';
import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import type { Prunings } from '../../search/engine.ts';
import { FortyThievesEngine } from './engine.ts';
import { game } from './rules.ts';

const create = (position: Position, prunings: Prunings): FortyThievesEngine =>
  new FortyThievesEngine(position, prunings);

export const solver: EngineSolver = bestFirst({
  game,
  create,
  createCounting: create,
});
