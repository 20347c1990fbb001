import type { Game, Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Budget } from './budget.ts';
import {
  type Action,
  advance,
  type Engine,
  NO_ACTION,
  type Prunings,
  savedCopy,
} from './engine.ts';
import { Search } from './search.ts';
import { Shelf } from './shelf.ts';
import { shorten } from './shorten.ts';
import type { Sliced } from './sliced.ts';
import type { SearchOptions } from './solution.ts';
import type { Answer, Solver } from './solver.ts';
import { Workspace } from './workspace.ts';

const POSITIONS_PER_SLICE = 2048;
/** The search for a shorter win may take this many times the positions of the first, within these bounds. */
const CAREFUL = { times: 2, least: 20_000, most: 200_000 };

/** A solver that is the best-first search over a game's engine. */
export interface EngineSolver extends Solver {
  engineFor(position: Position, prunings: Prunings): Engine;
}

interface Job {
  readonly engine: Engine;
  readonly budget: Budget;
  readonly workspace: Workspace;
}

type Found = readonly Action[] | 'unwinnable' | 'unknown';

const SHELF = new Shelf<Workspace>();

export function bestFirst(game: Game, engineFor: EngineSolver['engineFor']): EngineSolver {
  function* search(position: Position, budget: Budget, options: SearchOptions): Sliced<Answer> {
    const engine = engineFor(position, options.prunings ?? {});
    const start = savedCopy(engine);
    const spare = SHELF.take();
    const { bytes } = budget;
    const workspace = spare?.suits(engine, bytes) ? spare : new Workspace(engine, bytes);
    const job = { engine, budget, workspace };
    try {
      const found = yield* findWin(job, start);
      if (typeof found === 'string') return found;
      return spellWin(engine, start, options.anyLine ? found : yield* improve(job, start, found));
    } finally {
      SHELF.put(workspace);
    }
  }
  return { game, engineFor, search };
}

function* findWin(job: Job, start: Int32Array): Sliced<Found> {
  const { engine, budget, workspace } = job;
  const { first = Infinity, growth = 1 } = engine.restarts ?? {};
  for (let attempt = 0; !budget.isOver(); attempt++) {
    engine.load(start, 0);
    const search = new Search(engine, false, attempt, workspace);
    const found = yield* follow(search, budget, first * growth ** attempt);
    if (found !== 'unknown' || search.status === 'full') return found;
  }
  return 'unknown';
}

function* follow(search: Search, budget: Budget, most: number): Sliced<Found> {
  const before = budget.positions;
  const limit = Math.min(Math.floor(most), budget.positionsLeft);
  for (;;) {
    search.advanceTo(Math.min(search.positions + POSITIONS_PER_SLICE, limit));
    budget.positions = before + search.positions;
    if (search.status === 'won') return search.line();
    if (search.status === 'exhausted') return 'unwinnable';
    if (search.status === 'full' || search.positions >= limit) return 'unknown';
    yield;
    if (budget.isOver()) return 'unknown';
  }
}

/** Spends a little of what is left of the budget on a shorter win. */
function* improve(job: Job, start: Int32Array, line: readonly Action[]): Sliced<readonly Action[]> {
  const { engine, budget } = job;
  engine.load(start, 0);
  advance(engine, engine.safeAction());
  const settled = savedCopy(engine);
  const first = yield* shorten(engine, settled, line, budget);

  if (budget.isOver()) return first.line;
  engine.load(settled, 0);
  const most = Math.min(Math.max(CAREFUL.times * budget.positions, CAREFUL.least), CAREFUL.most);
  const found = yield* follow(new Search(engine, true, 0, job.workspace), budget, most);
  if (typeof found === 'string') return first.line;
  const second = yield* shorten(engine, settled, found, budget);
  return second.effort < first.effort ? second.line : first.line;
}

function spellWin(engine: Engine, start: Int32Array, line: readonly Action[]): Move[] {
  const moves: Move[] = [];
  engine.load(start, 0);
  for (let next = 0; !engine.isWon(); ) {
    const safe = engine.safeAction();
    const action = safe === NO_ACTION ? (line[next++] as Action) : safe;
    engine.spell(action, moves);
    engine.play(action);
  }
  return moves;
}
