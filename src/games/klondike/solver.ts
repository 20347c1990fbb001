import { bestFirst, type EngineSolver } from '../../search/best-first.ts';
import { NO_ACTION } from '../../search/engine.ts';
import { ModelEngine } from '../../search/model/engine.ts';
import { isBuilt } from './engine/setup.ts';
import { KlondikeEngine } from './engine.ts';
import { modelFor } from './model.ts';
import { game } from './rules.ts';

// Only a position that a program made up can have face-up cards out of order, which packing forgets.
// A card may then be needed to carry its load away, so none is safe.
export const solver: EngineSolver = bestFirst(game, (position, prunings) =>
  isBuilt(position)
    ? new KlondikeEngine(position, prunings)
    : new ModelEngine(game, { ...modelFor(position), safeAction: () => NO_ACTION }, position),
);
