// The searches that make up a run. Their numbers were tuned on deals from 1,000,001 up.

import { follow, type Schedule } from '../../search/best-first.ts';
import type { Budget } from '../../search/budget.ts';
import type { CountingEngine } from '../../search/engine.ts';
import type { Scan } from '../../search/search.ts';
import type { Sliced } from '../../search/sliced.ts';
import type { SearchOptions } from '../../search/solution.ts';
import type { Answer, Solver } from '../../search/solver.ts';
import { Transcript } from '../../search/transcript.ts';
import { CountingCanfield } from './counting.ts';
import { tradesTails } from './engine/linked-position.ts';
import type { PackedPosition, Variant } from './engine/packed-position.ts';
import { type Start, startFrom, variantOf } from './engine/start.ts';
import { CanfieldEngine, type Ordering } from './engine.ts';
import type { CanfieldPosition } from './rules/position.ts';
import { game } from './rules.ts';

/** Finds a win soonest. */
const FITTED: Ordering = { costs: { build: 1, takeBack: 12, turn: 0 } };
/** Heads for the win, and wastes few moves and turns on the way. */
const FEWEST_MOVES: Ordering = {
  costs: { build: 1, takeBack: 20, turn: 1 },
  weights: { reserve: 28, talon: 8, columns: 7, run: 3, lowCard: 0 },
};
/** For the hard games, which need long detours: it minds little but the reserve and the runs. */
const GREEDY: Ordering = {
  costs: { build: 1, takeBack: 2, turn: 0 },
  weights: { reserve: 20, talon: 2, columns: 1, run: 6, lowCard: 0 },
};
/** For limited passes, where what counts is how little has been buried by each point of the stock. */
const LEAST_BURIED: Ordering = {
  costs: { build: 2, takeBack: 20, turn: 0 },
  weights: { reserve: 30, talon: 21, columns: 3, run: 4, lowCard: 4 },
  stageOf: byTurningLeft,
};

/** The positions of the two quick searches. */
const FIRST_LOOK = 1000;
const SECOND_LOOK = 30_000;

/** Under limited passes, the stages for the turning that is left, and within each for the reserve's size. */
const STOCK_STAGES = 17;
const RESERVE_STAGES = 3;
const WHOLE_TALON = 34;
const WHOLE_RESERVE = 13;

export const solver: Solver = {
  game,
  search: (position: CanfieldPosition, budget, options) =>
    searchFrom(startFrom(position), budget, options),
  beamWidth: 40,
  countingEngine: (position: CanfieldPosition, rest, prunings = {}) =>
    new CountingCanfield(position, variantOf(position, rest), prunings),
  provingEngine(position: CanfieldPosition, rest, prunings = {}): CountingEngine | undefined {
    const { full } = startFrom(position);
    return isSame(variantOf(position, rest), full)
      ? undefined
      : new CountingCanfield(position, full, prunings);
  },
};

export function searchFrom(start: Start, budget: Budget, options: SearchOptions): Sliced<Answer> {
  return follow(scheduleFor(start, options), new Transcript(game, start.position), budget, options);
}

function scheduleFor(start: Start, options: SearchOptions): Schedule<CanfieldEngine> {
  const { ordinary, setup } = start;
  const { prunings = {} } = options;
  const wanted = options.ordinaryOnly ? ordinary : start.full;
  // A lost position can then have very many others behind it that the loose game does not prune.
  const hasWideDeadEnds = setup.spec.gaps === 'free' || !tradesTails(setup.spec);
  const isNarrow = !setup.limitsPasses && !hasWideDeadEnds;

  function scan(variant: Variant, ordering: Ordering, maxPositions: number): Scan<CanfieldEngine> {
    const engine = new CanfieldEngine(start, variant, ordering, prunings);
    return { engine, maxPositions, isPartial: !isSame(variant, wanted) };
  }

  /** For a long search, which must not be swallowed by one dead end. */
  function thorough({ buildsOnBaseRank }: Variant): Ordering {
    if (setup.limitsPasses) return LEAST_BURIED;
    const byHand = buildsOnBaseRank ? GREEDY : FEWEST_MOVES;
    return { ...(hasWideDeadEnds ? byHand : FITTED), stageOf: byCardsLeft };
  }

  /** Short searches answer most positions sooner, and ordinary play wins most games. */
  function* scans(): Iterable<Scan<CanfieldEngine>> {
    if (prunings.quickScans !== false && !setup.limitsPasses) {
      if (hasWideDeadEnds) yield scan(ordinary, FEWEST_MOVES, FIRST_LOOK);
      else if (!isSame(wanted, ordinary)) yield scan(ordinary, FITTED, FIRST_LOOK);
      if (isNarrow) yield scan(wanted, FITTED, SECOND_LOOK);
    }
    yield scan(wanted, thorough(wanted), Infinity);
  }

  function plainer({ variant: known }: CanfieldEngine): Scan<CanfieldEngine>[] {
    const variants = isSame(known, ordinary) ? [] : [ordinary];
    if (known.takesBack && known.buildsOnBaseRank && !ordinary.buildsOnBaseRank)
      variants.push({ ...known, takesBack: false });
    return variants.map((each) => scan(each, isNarrow ? FITTED : thorough(each), SECOND_LOOK));
  }

  return { scans: scans(), plainer };
}

function isSame(one: Variant, other: Variant): boolean {
  return one.takesBack === other.takesBack && one.buildsOnBaseRank === other.buildsOnBaseRank;
}

function byCardsLeft({ reserveSize, talonSize }: PackedPosition): number {
  return reserveSize + talonSize;
}

function byTurningLeft(packed: PackedPosition): number {
  const { redeals, talonSize, wasteSize, reserveSize, setup } = packed;
  const left =
    ((redeals + 1) * talonSize - wasteSize) / ((setup.spec.passes as number) * WHOLE_TALON);
  const ofReserve = Math.min(
    RESERVE_STAGES,
    Math.ceil((reserveSize * RESERVE_STAGES) / WHOLE_RESERVE),
  );
  return Math.ceil(left * STOCK_STAGES) * (RESERVE_STAGES + 1) + ofReserve;
}
