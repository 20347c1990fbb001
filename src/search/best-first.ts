// From a position to an answer: searches until one decides, and then makes a win fit to be shown.

import type { Game } from '../rules/game.ts';
import { Transcript } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Budget } from './budget.ts';
import {
  type Action,
  type Engine,
  NO_ACTION,
  type Prunings,
  savedCopy,
  spellLine,
} from './engine.ts';
import { type Scan, Search, type Status } from './search.ts';
import { shorten } from './shorten.ts';
import type { Sliced } from './sliced.ts';
import type { NoWin, SearchOptions } from './solution.ts';
import type { Solver } from './solver.ts';
import { borrowWorkspace, returnWorkspace } from './workspace.ts';

const POSITIONS_PER_SLICE = 1024;
/** The search for a shorter win may take this many times the positions of the first, within these bounds. */
const CAREFUL = { times: 2, least: 20_000, most: 200_000 };

/** The searches to make from one position. */
export interface Schedule<E extends Engine = Engine> {
  /** For the verdict, until one gives it. */
  readonly scans: Iterable<Scan<E>>;
  /** For a win with fewer kinds of unusual move than this engine makes, the plainest first. */
  plainer?(engine: E): Iterable<Scan<E>>;
  /** For a shorter win with this engine's moves, after so many positions. */
  careful(engine: E, positions: number): Scan<E>;
  /** The engine to shorten this one's wins with, if not itself. */
  judge?(engine: E): E;
}

/** A solver that is the best-first search over a game's engine. */
export interface EngineSolver extends Solver {
  engineFor(position: Position, prunings?: Prunings): Engine;
}

interface Win {
  readonly engine: Engine;
  readonly line: readonly Action[];
}

/** For a game that needs only one engine. */
export function bestFirst(
  game: Game,
  create: (position: Position, prunings: Prunings) => Engine,
): EngineSolver {
  const engineFor = (position: Position, prunings: Prunings = {}): Engine =>
    create(position, prunings);
  const search: Solver['search'] = (position, budget, options) => {
    const scans = restartsOf(engineFor(position, options.prunings));
    return follow({ scans, careful }, new Transcript(game, position), budget, options);
  };
  return { game, engineFor, search };
}

function* restartsOf(engine: Engine): Iterable<Scan> {
  const { first = Infinity, growth = 1 } = engine.restarts ?? {};
  for (let seed = 0; ; seed++)
    yield { engine, seed, maxPositions: Math.floor(first * growth ** seed) };
}

function careful(engine: Engine, positions: number): Scan {
  const maxPositions = Math.min(Math.max(CAREFUL.times * positions, CAREFUL.least), CAREFUL.most);
  return { engine, maxPositions, isForPeople: true };
}

export function* follow(
  schedule: Schedule,
  transcript: Transcript,
  budget: Budget,
  options: SearchOptions,
): Sliced<Transcript | NoWin> {
  for (const scan of schedule.scans) {
    const isLast = scan.maxPositions >= budget.positionsLeft;
    const found = yield* run(scan, budget);
    if (typeof found !== 'string') {
      const { engine, line } = options.anyLine ? found : yield* improve(schedule, found, budget);
      return spellLine(engine, line, transcript);
    }
    if (found === 'exhausted' && !scan.isPartial) return 'unwinnable';
    if (found === 'full' || (found === 'spent' && isLast) || budget.isOver()) break;
  }
  return 'unknown';
}

/** Makes one search, and leaves its engine where it started. */
function* run(scan: Scan, budget: Budget): Sliced<Win | Status> {
  if (budget.isOver()) return 'spent';
  const { engine } = scan;
  const start = savedCopy(engine);
  const before = budget.positions;
  const maxPositions = Math.min(scan.maxPositions, budget.positionsLeft);
  const workspace = borrowWorkspace(engine, budget.bytes);
  try {
    const search = new Search({ ...scan, maxPositions }, workspace);
    for (;;) {
      search.advance(POSITIONS_PER_SLICE);
      budget.positions = before + search.positions;
      if (search.status === 'won') {
        engine.load(start, 0);
        return winBy(engine, search.line());
      }
      if (search.status !== 'searching') return search.status;
      yield;
      if (budget.isInterrupted()) return 'spent';
    }
  } finally {
    engine.load(start, 0);
    returnWorkspace(engine, budget.bytes, workspace);
  }
}

/** Spends a little of what is left of the budget on a more ordinary win, then on a shorter one. */
function* improve(schedule: Schedule, known: Win, budget: Budget): Sliced<Win> {
  let win = known;
  for (const scan of schedule.plainer?.(known.engine) ?? []) {
    const plainer = yield* run(scan, budget);
    if (typeof plainer === 'string') continue;
    win = plainer;
    break;
  }
  const scan = schedule.careful(win.engine, budget.positions);
  const engine = schedule.judge?.(win.engine) ?? win.engine;
  const first = yield* shorten(engine, win.line, budget);
  const found = yield* run(scan, budget);
  const second = typeof found === 'string' ? first : yield* shorten(engine, found.line, budget);
  const { steps } = second.effort < first.effort ? second : first;
  return winBy(
    engine,
    steps.map(({ action }) => action),
  );
}

/** Puts the safe actions back among those that were chosen. */
function winBy(engine: Engine, chosen: readonly Action[]): Win {
  const start = savedCopy(engine);
  const line: Action[] = [];
  for (let next = 0; !engine.isWon(); ) {
    const safe = engine.safeAction();
    const action = safe === NO_ACTION ? (chosen[next++] as Action) : safe;
    line.push(action);
    engine.play(action);
  }
  engine.load(start, 0);
  return { engine, line };
}
