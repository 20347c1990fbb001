import type { Coaching } from '../../coach/coaching.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { casualPlayer } from '../../players/casual.ts';
import calibration from './calibration.ts';
import { seen } from './careful/engine.ts';
import { playable } from './engine/showing.ts';
import { solver } from './solver.ts';

// Losses are seldom proved here, so many searches use all that they are allowed, and few wins take long.
const HINT_POSITIONS = 400_000;
const PROOF_POSITIONS = 150_000;

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: (seed) => casualPlayer(playable, 1, seed),
  fairCurve: calibration.fromCareful,
  effort: { full: HINT_POSITIONS, quick: PROOF_POSITIONS },
};

export const createGrader = casualPanel(
  solver,
  { standard: { easy: [0, 50], normal: [56, 66], hard: [72] } },
  {
    playerOf: (foresight, seed) => casualPlayer(playable, foresight, seed),
    proofPositions: PROOF_POSITIONS,
  },
);
