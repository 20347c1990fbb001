// Chooses among the ways to play the reserve's card by trying them on guesses at the cards beneath.

import { Random } from '../../../players/random.ts';
import { bestBySampling, sampleOrders } from '../../../players/sampler.ts';
import { RESERVE } from '../../../rules/piles.ts';
import type { Code } from '../../../search/card-sets.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { codesIn } from '../engine/codes.ts';
import type { Start } from '../engine/start.ts';
import { IN_ROLLOUT, rollout } from './rollouts.ts';
import type { Reached, Tree } from './tree.ts';
import { findWays, type Method } from './ways.ts';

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
