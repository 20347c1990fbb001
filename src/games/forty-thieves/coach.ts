import type { Adviser } from '../../coach/adviser.ts';
import { BestFirstAdviser } from '../../coach/best-first/adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { modelFor } from './model.ts';
import { solver } from './solver.ts';

// Losses are seldom proved here, so many searches use all that they are allowed, and few wins take long.
const HINT_POSITIONS = 400_000;
const PROOF_POSITIONS = 150_000;

export const createAdviser = (): Adviser => new BestFirstAdviser(solver, modelFor, HINT_POSITIONS);

export const createGrader = casualPanel(
  solver,
  modelFor,
  { standard: { easy: [0, 48], normal: [56, 66], hard: [72] } },
  PROOF_POSITIONS,
);
