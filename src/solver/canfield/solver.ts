import { canfield } from '../../games/canfield/game.ts';
import type { CanfieldPosition } from '../../games/canfield/position.ts';
import type { Budget } from '../budget.ts';
import type { SearchOptions } from '../solution.ts';
import type { PackedMove, Variant } from './board.ts';
import { ALL_PRUNINGS, type Prunings } from './prunings.ts';
import { type Plan, Search } from './search.ts';
import { effortOf, shorten } from './shorten.ts';
import { exactPlan, plainerPlans, quickPlans, thriftyPlan } from './stages.ts';
import type { Start } from './start.ts';
import { type Line, unpack } from './unpack.ts';
import { borrowWorkspace, returnWorkspace, type Workspace } from './workspace.ts';

/** Work that pauses every millisecond or so. */
export type Sliced<T> = Generator<void, T, void>;

/** The winning moves, or why there are none. */
export type Answer = string[] | 'unwinnable' | 'unknown';

const POSITIONS_PER_SLICE = 1024;

interface Job {
  readonly start: Start;
  readonly budget: Budget;
  readonly prunings: Prunings;
  readonly workspace: Workspace;
}

interface Win {
  readonly variant: Variant;
  readonly moves: PackedMove[];
}

export function* answer(start: Start, budget: Budget, options: SearchOptions): Sliced<Answer> {
  const prunings = { ...ALL_PRUNINGS, ...options.prunings };
  const job = { start, budget, prunings, workspace: borrowWorkspace(budget.bytes) };
  try {
    const win = yield* findWin(job, options.ordinaryOnly ? start.ordinary : start.full);
    if (typeof win === 'string') return win;
    const line = options.anyLine ? unpack(start, win.variant, win.moves) : yield* improve(job, win);
    checkWin(start.position, line.moves);
    return line.moves;
  } finally {
    returnWorkspace(job.workspace);
  }
}

function* findWin(job: Job, variant: Variant): Sliced<Win | 'unwinnable' | 'unknown'> {
  for (const plan of job.prunings.quickStages ? quickPlans(variant) : []) {
    const win = yield* follow(job, plan);
    if (typeof win !== 'string') return win;
  }
  return yield* follow(job, exactPlan(variant));
}

/** Spends a little of what is left of the budget on a more ordinary win, then on a shorter one. */
function* improve(job: Job, first: Win): Sliced<Line> {
  const { start } = job;
  let win = first;
  for (const plan of plainerPlans(first.variant, start.ordinary)) {
    const plainer = yield* follow(job, plan);
    if (typeof plainer === 'string') continue;
    win = plainer;
    break;
  }
  const line = shorten(start, win.variant, win.moves);
  const thrifty = yield* follow(job, thriftyPlan(win.variant));
  if (typeof thrifty === 'string') return line;
  const rival = shorten(start, thrifty.variant, thrifty.moves);
  return effortOf(rival) < effortOf(line) ? rival : line;
}

/** Runs one search. Its `unwinnable` is about the plan's own moves. */
function* follow(job: Job, plan: Plan): Sliced<Win | 'unwinnable' | 'unknown'> {
  const { budget } = job;
  if (budget.isOver()) return 'unknown';
  const before = budget.positions;
  const maxPositions = Math.min(plan.maxPositions, budget.positionsLeft);
  const search = new Search(job.start, { ...plan, maxPositions }, job.prunings, job.workspace);
  for (;;) {
    search.advance(POSITIONS_PER_SLICE);
    budget.positions = before + search.positions;
    if (search.status === 'won') return { variant: plan.variant, moves: search.line() };
    if (search.status === 'exhausted') return 'unwinnable';
    if (search.status === 'spent') return 'unknown';
    yield;
    if (budget.isOver()) return 'unknown';
  }
}

/** The plain rules are the authority: a line that they refuse is a fault, never an answer. */
function checkWin(from: CanfieldPosition, moves: readonly string[]): void {
  let position = from;
  try {
    for (const move of moves) position = canfield.play(position, canfield.parseMove(move)).position;
  } catch (cause) {
    throw new Error('The solver made an illegal move', { cause });
  }
  if (!canfield.isWon(position)) throw new Error("The solver's line does not win");
}
