// From a position to an answer: searches until one decides, and spells its win.

import type { Game } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Budget } from './budget.ts';
import { Dive, type DivingEngine } from './dive.ts';
import {
  type Action,
  type CountingEngine,
  type Engine,
  type Prunings,
  savedCopy,
  spellWin,
} from './engine.ts';
import { type Scan, Search, type Status } from './search.ts';
import type { Sliced } from './sliced.ts';
import type { SearchOptions } from './solution.ts';
import type { Answer, Solver } from './solver.ts';
import { Transcript } from './transcript.ts';
import { borrowWorkspace, returnWorkspace } from './workspace.ts';

const POSITIONS_PER_SLICE = 1024;

/** The searches to make from one position. */
export interface Schedule<E extends Engine = Engine> {
  /** For the verdict, until one gives it. */
  readonly scans: Iterable<Scan<E>>;
  /** For a win with fewer kinds of unusual move than this engine makes, the plainest first. */
  plainer?(engine: E): Iterable<Scan<E>>;
}

/** A solver that is the best-first search over a game's engine. */
export interface EngineSolver extends Solver {
  engineFor(position: Position, prunings?: Prunings): Engine;
}

interface Found {
  readonly engine: Engine;
  /** Less the safe actions. */
  readonly line: readonly Action[];
}

/** What a game gives the search. */
interface Engines<E extends Engine> {
  readonly game: Game;
  create(position: Position, prunings: Prunings): E;
  createCounting(position: Position, prunings: Prunings): CountingEngine;
  /** Short searches that answer most positions sooner, before the one that goes on to the end. */
  quickScans?(engine: E): Iterable<Scan>;
  /** In place of that last one. */
  lastScans?(engine: E): Iterable<Scan>;
}

export function bestFirst<E extends Engine>(engines: Engines<E>): EngineSolver {
  const { game, create, createCounting, quickScans, lastScans } = engines;
  function* scansFrom(position: Position, prunings: Prunings = {}): Iterable<Scan> {
    const engine = create(position, prunings);
    if (quickScans && prunings.quickScans !== false) yield* quickScans(engine);
    yield* lastScans?.(engine) ?? [{ engine, maxPositions: Infinity }];
  }
  return {
    game,
    engineFor: (position, prunings = {}) => create(position, prunings),
    countingEngine: (position, _, prunings = {}) => createCounting(position, prunings),
    search(position, budget, options): Sliced<Answer> {
      const scans = scansFrom(position, options.prunings);
      return follow({ scans }, new Transcript(game, position), budget, options);
    },
  };
}

export function* follow(
  schedule: Schedule,
  transcript: Transcript,
  budget: Budget,
  options: SearchOptions,
): Sliced<Answer> {
  for (const scan of schedule.scans) {
    const isLast = scan.maxPositions >= budget.positionsLeft;
    const found = scan.isDive ? dive(scan, budget) : yield* run(scan, budget);
    if (typeof found !== 'string') {
      const { engine, line } = options.anyLine ? found : yield* plainest(schedule, found, budget);
      return spellWin(engine, line, transcript);
    }
    if (found === 'exhausted' && !scan.isPartial) return 'unwinnable';
    if (found === 'full' || (found === 'spent' && isLast) || budget.isOver()) break;
  }
  return 'unknown';
}

/** By the kind of engine. */
const DIVES = new Map<unknown, Dive>();

/** Makes one dive, and leaves its engine where it started. */
function dive({ engine, maxPositions }: Scan, budget: Budget): Found | Status {
  if (budget.isOver()) return 'spent';
  const start = savedCopy(engine);
  const search = DIVES.get(engine.constructor) ?? new Dive(engine);
  DIVES.set(engine.constructor, search);
  const status = search.run(engine as DivingEngine, Math.min(maxPositions, budget.positionsLeft));
  budget.positions += search.positions;
  engine.load(start, 0);
  return status === 'won' ? { engine, line: search.line() } : status;
}

/** Makes one search, and leaves its engine where it started. */
function* run(scan: Scan, budget: Budget): Sliced<Found | Status> {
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
      if (search.status === 'won') return { engine, line: search.line() };
      if (search.status !== 'searching') return search.status;
      yield;
      if (budget.isInterrupted()) return 'spent';
    }
  } finally {
    engine.load(start, 0);
    returnWorkspace(workspace);
  }
}

/** Spends a little of what is left of the budget on a more ordinary win. */
function* plainest(schedule: Schedule, known: Found, budget: Budget): Sliced<Found> {
  for (const scan of schedule.plainer?.(known.engine) ?? []) {
    const plainer = yield* run(scan, budget);
    if (typeof plainer !== 'string') return plainer;
  }
  return known;
}
