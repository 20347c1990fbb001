import type { Solver } from '../../search/solver.ts';
import { solver as canfield } from '../canfield/solver.ts';
import { game } from './rules.ts';

export const solver: Solver = { ...canfield, game };
