// Chooses among the ways to play the reserve's card by trying them on guesses at the cards beneath.

import { Random } from '../../../players/random.ts';
import { guessesAt } from '../../../players/sight.ts';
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
/** How many guesses each round tries. The worse half of the ways drops out after each. */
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
  const found = findWays(tree, starts, reserve.length, IN_EARNEST, WAYS);
  let ways = found.map((end) => ({ end, score: 0 }));
  const guesses = guessesAt(reserve.slice(0, -1), new Random(seed, reserve.length));
  for (const count of GUESSES) {
    for (let tried = 0; tried < count && ways.length > 1; tried++) {
      setup.orderReserve([...guesses.next().value, top]);
      for (const way of ways) way.score += rollout(tree, way.end.packed, HORIZON);
      yield;
    }
    ways = ways.sort((a, b) => b.score - a.score).slice(0, Math.ceil(ways.length / 2));
  }
  setup.orderReserve(reserve);
  return ways[0]?.end;
}
