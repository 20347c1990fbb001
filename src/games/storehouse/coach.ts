import type { Adviser } from '../../coach/adviser.ts';
import type { Grader } from '../../levels/grading.ts';
import { hastyPanel } from '../canfield/coach/grader.ts';
import { CanfieldAdviser } from '../canfield/coach.ts';
import { game } from './rules.ts';

export const createAdviser = (): Adviser => new CanfieldAdviser(game);

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);

export { PLAYERS } from '../canfield/coach.ts';
