import type { Coaching } from '../../coach/coaching.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import { seen } from './careful/engine.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => casualPlayer(solver, 1, seed),
};

export const createGrader = casualPanel(solver, {
  standard: { easy: [0, 13], normal: [22, 36], hard: [46] },
});
