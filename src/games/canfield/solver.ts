import type { Budget } from '../../search/budget.ts';
import type { Sliced } from '../../search/sliced.ts';
import type { SearchOptions } from '../../search/solution.ts';
import type { Answer, Solver } from '../../search/solver.ts';
import { tradesTails } from './engine/linked-position.ts';
import type { Variant } from './engine/packed-position.ts';
import { ALL_PRUNINGS, type Prunings, Search, type Stage } from './engine/search.ts';
import { effortOf, shorten, type Win } from './engine/shorten.ts';
import { exactStage, isSame, plainerStages, quickStages, thriftyStage } from './engine/stages.ts';
import { type Start, startFrom } from './engine/start.ts';
import { unpack } from './engine/unpack.ts';
import { borrowWorkspace, returnWorkspace, type Workspace } from './engine/workspace.ts';
import type { CanfieldPosition } from './rules/position.ts';
import { game } from './rules.ts';

const POSITIONS_PER_SLICE = 1024;

interface Job {
  readonly start: Start;
  readonly budget: Budget;
  readonly prunings: Prunings;
  readonly workspace: Workspace;
}

type Found = Win | 'unwinnable' | 'unknown';

export const solver: Solver = {
  game,
  search: (position: CanfieldPosition, budget, options) =>
    answer(startFrom(position), budget, options),
};

export function* answer(start: Start, budget: Budget, options: SearchOptions): Sliced<Answer> {
  const prunings = { ...ALL_PRUNINGS, ...options.prunings };
  const job = {
    start,
    budget,
    prunings,
    workspace: borrowWorkspace(budget.bytes, !tradesTails(start.setup.spec)),
  };
  try {
    const found = yield* findWin(job, options.ordinaryOnly ? start.ordinary : start.full);
    if (typeof found === 'string') return found;
    const win = options.anyLine ? found : yield* improve(job, found);
    return unpack(start, win.variant, win.moves);
  } finally {
    returnWorkspace(job.workspace);
  }
}

function* findWin(job: Job, variant: Variant): Sliced<Found> {
  const { ordinary, setup } = job.start;
  for (const stage of job.prunings.quickStage ? quickStages(setup.spec, ordinary, variant) : []) {
    const found = yield* follow(job, stage);
    const isProof = found === 'unwinnable' && isSame(stage.variant, variant);
    if (typeof found !== 'string' || isProof) return found;
  }
  return yield* follow(job, exactStage(setup.spec, variant));
}

/** Spends a little of what is left of the budget on a more ordinary win, then on a shorter one. */
function* improve(job: Job, first: Win): Sliced<Win> {
  const { start } = job;
  let win = first;
  for (const stage of plainerStages(start.setup.spec, first.variant, start.ordinary)) {
    const plainer = yield* follow(job, stage);
    if (typeof plainer === 'string') continue;
    win = plainer;
    break;
  }
  win = shorten(start, win);
  const thrifty = yield* follow(job, thriftyStage(win.variant));
  if (typeof thrifty === 'string') return win;
  const rival = shorten(start, thrifty);
  return effortOf(start, rival) < effortOf(start, win) ? rival : win;
}

/** Runs one search. Its `unwinnable` is about the stage's own moves. */
function* follow(job: Job, stage: Stage): Sliced<Found> {
  const { budget } = job;
  if (budget.isOver()) return 'unknown';
  const before = budget.positions;
  const maxPositions = Math.min(stage.maxPositions, budget.positionsLeft);
  const search = new Search(job.start, { ...stage, maxPositions }, job.prunings, job.workspace);
  for (;;) {
    search.advance(POSITIONS_PER_SLICE);
    budget.positions = before + search.positions;
    if (search.status === 'won') return { variant: stage.variant, moves: search.line() };
    if (search.status === 'exhausted') return 'unwinnable';
    if (search.status === 'spent') return 'unknown';
    yield;
    if (budget.isOver()) return 'unknown';
  }
}
