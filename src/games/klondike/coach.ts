import type { Adviser } from '../../coach/adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { SamplingAdviser } from './coach/adviser.ts';
import { casualModelFor, modelFor } from './model.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new SamplingAdviser(solver, modelFor);

export const createGrader = casualPanel(solver, casualModelFor, {
  'draw-three': { easy: [0, 18], normal: [26, 38], hard: [44] },
  'draw-one': { easy: [0, 7], normal: [16, 30], hard: [40] },
});
