import type { Adviser } from '../../coach/adviser.ts';
import { BestFirstAdviser } from '../../coach/best-first/adviser.ts';
import { casualPanel } from '../../levels/casual-panel.ts';
import { solver } from './engine.ts';

/** Most searches fail here, so it is quicker to give up sooner and try the next deal. */
const PROOF_POSITIONS = 30_000;

export const createAdviser = (): Adviser => new BestFirstAdviser(solver);

export const createGrader = casualPanel(
  solver,
  { standard: { easy: [0, 48], normal: [56, 66], hard: [72] } },
  PROOF_POSITIONS,
);
