import type { Adviser } from '../../coach/adviser.ts';
import { LineAdviser } from '../../coach/line-adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { greedyPlayer } from '../../players/greedy.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new LineAdviser(solver, greedyPlayer(solver));

export const createGrader = casualPanel(solver, {
  standard: { easy: [0, 14], normal: [25, 38], hard: [46] },
});
