// Chooses among the ways to play the reserve's card by playing each on, on guesses at the cards beneath.

import { Random } from '../../../players/random.ts';
import { bestBySampling, sampleOrders } from '../../../players/sampler.ts';
import { RESERVE } from '../../../rules/piles.ts';
import type { Code } from '../../../search/card-sets.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { PackedPosition } from '../engine/packed-position.ts';
import { codesIn } from '../engine/setup.ts';
import type { Start } from '../engine/start.ts';
import { chanceOf, logOddsAt } from './network.ts';
import type { Reached, Tree } from './tree.ts';
import { findWays, type Method, takeWay } from './ways.ts';

/** With this many cards left in the reserve, the one that is face down can be worked out. */
export const KNOWN_RESERVE = 2;

/** Of two ways that are as good, people follow the shorter more easily. */
const MOVE_COST = 0.01;
const ENDGAME_POSITIONS = 400;

export const IN_ROLLOUT: Method = {
  enough: 64,
  most: 1000,
  judge: (end, moves) => logOddsAt(end) - MOVE_COST * moves,
};

const IN_EARNEST: Method = { ...IN_ROLLOUT, enough: 400, most: 20_000 };
const WAYS = 8;
/** How many guesses each round tries. */
const GUESSES = [12, 24, 36];
/** How many reserve cards a rollout plays. */
const HORIZON = 2;

/** Where the best way ends. Undefined if the reserve's card cannot be played. */
export function* bestWay(
  tree: Tree,
  starts: readonly Reached[],
  { position, setup }: Start,
  seed: number,
): Sliced<Reached | undefined> {
  const reserve = codesIn(position, RESERVE);
  const top = reserve.at(-1) as Code;
  const ways = findWays(tree, starts, reserve.length, IN_EARNEST, WAYS);
  const orders = sampleOrders(reserve.slice(0, -1), new Random(seed, reserve.length));
  const best = yield* bestBySampling(ways, GUESSES, orders, (order) => {
    setup.orderReserve([...order, top]);
    return ({ packed }) => rollout(tree, packed, HORIZON);
  });
  setup.orderReserve(reserve);
  return best;
}

/**
 * The chance of a win, by playing so many reserve cards and then asking the network. It takes the
 * reserve in the setup's order, but never looks beneath its top.
 */
export function rollout(
  tree: Tree,
  from: PackedPosition,
  cards: number,
  method = IN_ROLLOUT,
): number {
  let packed: PackedPosition | undefined = from;
  for (let left = cards; packed; left--) {
    if (packed.reserveSize <= KNOWN_RESERVE) return Number(winsEndgame(tree, packed));
    if (left === 0) return chanceOf(logOddsAt(packed));
    packed = takeWay(tree, packed, method);
  }
  return 0;
}

export function winsEndgame(tree: Tree, packed: PackedPosition): boolean {
  const end = tree.furthest([{ packed, origin: 0, depth: 0 }], ENDGAME_POSITIONS, isAsGoodAsWon);
  return isAsGoodAsWon(end.packed);
}

/** Hardly any game is lost from here: the reserve is gone, and there are two gaps or no talon. */
function isAsGoodAsWon(packed: PackedPosition): boolean {
  return packed.reserveSize === 0 && (packed.talonSize === 0 || packed.runsNeeded() <= 2);
}
