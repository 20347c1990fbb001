import type { Adviser } from '../../coach/adviser.ts';
import type { Coaching } from '../../coach/coaching.ts';
import { LineAdviser } from '../../coach/line-adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import { seen } from './careful/engine.ts';
import { fairPlayer } from './players/fair.ts';
import { withStock } from './players/stock.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => withStock((playable) => casualPlayer(playable, 1, seed)),
  fair: () => fairPlayer,
};

export const createAdviser = (): Adviser => new LineAdviser(solver, fairPlayer);

export const createGrader = casualPanel(
  solver,
  {
    'draw-three': { easy: [0, 20], normal: [26, 38], hard: [44] },
    'draw-one': { easy: [0, 5], normal: [14, 30], hard: [40] },
  },
  {
    playerOf: (foresight, seed) => withStock((playable) => casualPlayer(playable, foresight, seed)),
  },
);
