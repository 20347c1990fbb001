import type { Adviser } from '../../coach/adviser.ts';
import type { Coaching } from '../../coach/coaching.ts';
import type { Grader } from '../../levels/grading.ts';
import { hastyPanel } from '../canfield/coach/grader.ts';
import { CanfieldAdviser, coaching as canfield } from '../canfield/coach.ts';
import { game } from './rules.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new CanfieldAdviser(game);

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);

export const coaching: Coaching = { ...canfield, game, solver };
