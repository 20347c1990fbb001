import type { Adviser } from '../../coach/adviser.ts';
import { LineAdviser } from '../../coach/line-adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import { greedyPlayer } from '../../players/greedy.ts';
import { playable } from './engine/seen.ts';
import { solver } from './solver.ts';

// Losses are seldom proved here, so many searches use all that they are allowed, and few wins take long.
const HINT_POSITIONS = 400_000;
const PROOF_POSITIONS = 150_000;

export const createAdviser = (): Adviser =>
  new LineAdviser(solver, greedyPlayer(playable), HINT_POSITIONS);

export const createGrader = casualPanel(
  solver,
  { standard: { easy: [0, 50], normal: [56, 66], hard: [72] } },
  {
    playerOf: (foresight, seed) => casualPlayer(playable, foresight, seed),
    proofPositions: PROOF_POSITIONS,
  },
);
