import type { Coaching } from '../../coach/coaching.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import calibration from './calibration.ts';
import { seen } from './careful/engine.ts';
import { nameOf } from './names.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => casualPlayer(solver, 1, seed),
  fairCurve: calibration.fromCareful,
  effort: { quick: 250_000 },
  nameOf,
};

// The levels differ in their rules already, so these only leave out the odd deals.
export const createGrader = casualPanel(solver, {
  easy: { easy: [0, 4] },
  normal: { normal: [6, 16] },
  hard: { hard: [30] },
});
