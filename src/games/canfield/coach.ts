import type { Coaching, Expert } from '../../coach/coaching.ts';
import type { Grader } from '../../levels/grading.ts';
import calibration from './calibration.ts';
import { seen } from './careful/engine.ts';
import { fairChance } from './coach/chances.ts';
import { hastyPanel, ORDINARY_PROOF } from './coach/grader.ts';
import { panelResult } from './coach/panel.ts';
import { fairPlayer } from './players/fair.ts';
import { hastyPlayer } from './players/hasty.ts';
import { isOrdinary } from './rules/moves.ts';
import { game } from './rules.ts';
import { solver } from './solver.ts';

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: hastyPlayer as Coaching['hasty'],
  expert: { player: fairPlayer, chance: fairChance } as Expert,
  fairCurve: calibration.fromCareful,
  effort: { glance: 3000, modest: ORDINARY_PROOF, full: 1_500_000 },
  isOrdinary,
  hastyWins: panelResult,
};

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);
