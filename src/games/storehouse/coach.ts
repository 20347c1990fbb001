import type { Coaching } from '../../coach/coaching.ts';
import type { Grader } from '../../levels/grading.ts';
import { hastyPanel } from '../canfield/coach/grader.ts';
import { coaching as canfield } from '../canfield/coach.ts';
import { game } from './rules.ts';
import { solver } from './solver.ts';

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);

export const coaching: Coaching = { ...canfield, game, solver };
