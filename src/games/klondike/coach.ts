import type { Adviser } from '../../coach/adviser.ts';
import { LineAdviser } from '../../coach/line-adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import { fairPlayer } from './players/fair.ts';
import { withStock } from './players/stock.ts';
import { solver } from './solver.ts';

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
