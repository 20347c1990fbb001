import type { Adviser } from '../../coach/adviser.ts';
import { BestFirstAdviser } from '../../coach/best-first/adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { modelFor } from './model.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new BestFirstAdviser(solver, modelFor);

// The levels differ in their rules already, so these only leave out the odd deals.
export const createGrader = casualPanel(solver, modelFor, {
  easy: { easy: [0, 2] },
  normal: { normal: [4, 12] },
  hard: { hard: [30] },
});
