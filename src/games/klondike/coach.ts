import type { Coaching } from '../../coach/coaching.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import calibration from './calibration.ts';
import { seen } from './careful/engine.ts';
import { fairPlayer } from './players/fair.ts';
import { withStock } from './players/stock.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => withStock((playable) => casualPlayer(playable, 1, seed)),
  expert: { player: fairPlayer },
  fairCurve: calibration.fromCareful,
};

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
