import type { Budget } from '../budget.ts';
import type { SearchOptions } from '../solution.ts';
import type { Answer, Engine, Sliced } from '../solving.ts';
import type { Variant } from './board.ts';
import { checkWin } from './check-win.ts';
import { ALL_PRUNINGS, type Prunings } from './prunings.ts';
import { type Plan, Search } from './search.ts';
import { effortOf, shorten, type Win } from './shorten.ts';
import { exactPlan, isSame, plainerPlans, quickPlan, thriftyPlan } from './stages.ts';
import { type Start, startFrom } from './start.ts';
import { unpack } from './unpack.ts';
import { borrowWorkspace, returnWorkspace, type Workspace } from './workspace.ts';

const POSITIONS_PER_SLICE = 1024;

interface Job {
  readonly start: Start;
  readonly budget: Budget;
  readonly prunings: Prunings;
  readonly workspace: Workspace;
}

type Found = Win | 'unwinnable' | 'unknown';

export const exactSearch: Engine = (position, budget, options) =>
  answer(startFrom(position), budget, options);

export function* answer(start: Start, budget: Budget, options: SearchOptions): Sliced<Answer> {
  const prunings = { ...ALL_PRUNINGS, ...options.prunings };
  const job = { start, budget, prunings, workspace: borrowWorkspace(budget.bytes) };
  try {
    const found = yield* findWin(job, options.ordinaryOnly ? start.ordinary : start.full);
    if (typeof found === 'string') return found;
    const win = options.anyLine ? found : yield* improve(job, found);
    const moves = unpack(start, win.variant, win.moves);
    checkWin(start.position, moves);
    return moves;
  } finally {
    returnWorkspace(job.workspace);
  }
}

function* findWin(job: Job, variant: Variant): Sliced<Found> {
  const { ordinary } = job.start;
  if (job.prunings.quickStage && !isSame(variant, ordinary)) {
    const found = yield* follow(job, quickPlan(ordinary));
    if (typeof found !== 'string') return found;
  }
  return yield* follow(job, exactPlan(variant));
}

/** Spends a little of what is left of the budget on a more ordinary win, then on a shorter one. */
function* improve(job: Job, first: Win): Sliced<Win> {
  const { start } = job;
  let win = first;
  for (const plan of plainerPlans(first.variant, start.ordinary)) {
    const plainer = yield* follow(job, plan);
    if (typeof plainer === 'string') continue;
    win = plainer;
    break;
  }
  win = shorten(start, win);
  // Any search without building on the base rank was a thrifty one already.
  if (!win.variant.buildsOnBaseRank) return win;
  const thrifty = yield* follow(job, thriftyPlan(win.variant));
  if (typeof thrifty === 'string') return win;
  const rival = shorten(start, thrifty);
  return effortOf(start, rival) < effortOf(start, win) ? rival : win;
}

/** Runs one search. Its `unwinnable` is about the plan's own moves. */
function* follow(job: Job, plan: Plan): Sliced<Found> {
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
