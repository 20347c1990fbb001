import type { Coaching } from '../../coach/coaching.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import calibration from './calibration.ts';
import { seen } from './careful/engine.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => casualPlayer(solver, 1, seed),
  fairCurve: calibration.fromCareful,
};

export const createGrader = casualPanel(solver, {
  standard: { easy: [0, 14], normal: [25, 38], hard: [46] },
});
