import type { Adviser } from '../../coach/adviser.ts';
import { BestFirstAdviser } from '../../coach/best-first/adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { modelFor } from './model.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new BestFirstAdviser(solver, modelFor);

export const createGrader = casualPanel(solver, modelFor, {
  standard: { easy: [0, 16], normal: [28, 38], hard: [46] },
});
