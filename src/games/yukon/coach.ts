import type { Adviser } from '../../coach/adviser.ts';
import type { Coaching } from '../../coach/coaching.ts';
import { LineAdviser } from '../../coach/line-adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import { fairPlayer } from '../../players/fair.ts';
import { greedyPlayer } from '../../players/greedy.ts';
import { seen } from './careful/engine.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => casualPlayer(solver, 1, seed),
  fair: (seed) => fairPlayer(seen, solver, seed),
};

export const createAdviser = (): Adviser => new LineAdviser(solver, greedyPlayer(solver));

export const createGrader = casualPanel(solver, {
  standard: { easy: [0, 14], normal: [25, 38], hard: [46] },
});
