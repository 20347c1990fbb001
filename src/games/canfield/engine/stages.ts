// The searches that make up a run. Their numbers were tuned on deals from 1,000,001 up.

import type { Spec } from '../spec.ts';
import { tradesTails } from './linked-position.ts';
import type { PackedPosition, Variant } from './packed-position.ts';
import type { Stage } from './search.ts';

type Order = Pick<Stage, 'costs' | 'weights' | 'queueOf'>;

/** Finds a win soonest. */
const FITTED: Order = { costs: { build: 1, takeBack: 12, turn: 0 } };
/** Heads for the win, and wastes few moves and turns on the way. */
const THRIFTY: Order = {
  costs: { build: 1, takeBack: 20, turn: 1 },
  weights: { reserve: 28, talon: 8, columns: 7, run: 3, lowCard: 0 },
};
/** For the hard games, which need long detours: it minds little but the reserve and the runs. */
const GREEDY: Order = {
  costs: { build: 1, takeBack: 2, turn: 0 },
  weights: { reserve: 20, talon: 2, columns: 1, run: 6, lowCard: 0 },
};
/** For limited passes, where what counts is how little has been buried by each point of the stock. */
const FRUGAL: Order = {
  costs: { build: 2, takeBack: 20, turn: 0 },
  weights: { reserve: 30, talon: 21, columns: 3, run: 4, lowCard: 4 },
  queueOf: byTurningLeft,
};

/** Under limited passes, the queues for the turning that is left, and within each for the reserve's size. */
const STOCK_QUEUES = 17;
const RESERVE_QUEUES = 3;
const WHOLE_TALON = 34;
const WHOLE_RESERVE = 13;

export function isSame(one: Variant, other: Variant): boolean {
  return one.takesBack === other.takesBack && one.buildsOnBaseRank === other.buildsOnBaseRank;
}

function stageOf(
  variant: Variant,
  { costs, weights, queueOf }: Order,
  maxPositions: number,
): Stage {
  return { variant, costs, weights, queueOf, maxPositions };
}

/** For a long search, which must not be swallowed by one dead end. */
function thoroughOrder(spec: Spec, variant: Variant): Order {
  if (spec.passes !== 'any') return FRUGAL;
  const byHand = variant.buildsOnBaseRank ? GREEDY : THRIFTY;
  return { ...(hasWideDeadEnds(spec) ? byHand : FITTED), queueOf: byCardsLeft };
}

/** The search that goes on until it has an answer. */
export function exactStage(spec: Spec, variant: Variant): Stage {
  return stageOf(variant, thoroughOrder(spec, variant), Infinity);
}

function directStage(spec: Spec, variant: Variant): Stage {
  const isNarrow = spec.passes === 'any' && !hasWideDeadEnds(spec);
  return stageOf(variant, isNarrow ? FITTED : thoroughOrder(spec, variant), 30_000);
}

/** Short searches that answer most positions sooner. Ordinary play wins most games, but its failing proves nothing. */
export function quickStages(spec: Spec, ordinary: Variant, wanted: Variant): Stage[] {
  if (spec.passes !== 'any') return [];
  if (hasWideDeadEnds(spec)) return [stageOf(ordinary, THRIFTY, 1000)];
  const direct = directStage(spec, wanted);
  return isSame(wanted, ordinary) ? [direct] : [stageOf(ordinary, FITTED, 1000), direct];
}

/** Searches for a win with fewer kinds of unusual move than a known one, the plainest first. */
export function plainerStages(spec: Spec, known: Variant, ordinary: Variant): Stage[] {
  const variants = isSame(known, ordinary) ? [] : [ordinary];
  if (known.takesBack && known.buildsOnBaseRank && !ordinary.buildsOnBaseRank)
    variants.push({ ...known, takesBack: false });
  return variants.map((variant) => directStage(spec, variant));
}

/** Searches for a shorter line than the first that was found. */
export function thriftyStage(variant: Variant): Stage {
  return stageOf(variant, THRIFTY, 5000);
}

/** Whether a lost position can have very many others behind it that the loose game does not prune. */
function hasWideDeadEnds(spec: Spec): boolean {
  return spec.gaps === 'free' || !tradesTails(spec);
}

function byCardsLeft({ reserveSize, talonSize }: PackedPosition): number {
  return reserveSize + talonSize;
}

function byTurningLeft({
  redeals,
  talonSize,
  wasteSize,
  reserveSize,
  setup,
}: PackedPosition): number {
  const left =
    ((redeals + 1) * talonSize - wasteSize) / ((setup.spec.passes as number) * WHOLE_TALON);
  const ofReserve = Math.min(
    RESERVE_QUEUES,
    Math.ceil((reserveSize * RESERVE_QUEUES) / WHOLE_RESERVE),
  );
  return Math.ceil(left * STOCK_QUEUES) * (RESERVE_QUEUES + 1) + ofReserve;
}
