import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { CountingKlondike } from './counting.ts';
import { KlondikeEngine } from './engine.ts';
import { game } from './rules.ts';

export const solver: EngineSolver = bestFirst(
  game,
  (position, prunings) => new KlondikeEngine(position, prunings),
  (position, prunings) => new CountingKlondike(position, prunings),
);
