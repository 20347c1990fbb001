// A way is a series of moves that ends as the reserve's top card leaves.

import type { Move } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn, topOf } from '../../../rules/position.ts';
import { firstMissing, foundationTops, heldBy } from '../../../search/card-sets.ts';
import type { Node } from '../../../search/nodes.ts';
import { NO_NODE } from '../../../search/nodes.ts';
import type { Answer } from '../../../search/solver.ts';
import type { PackedMove, PackedPosition, Variant } from '../engine/packed-position.ts';
import type { Start } from '../engine/start.ts';
import { unpack } from '../engine/unpack.ts';
import { fillAt } from '../rules/moves.ts';
import { LEAF, type Reached, Tree } from './tree.ts';

/** How ways are looked for, and chosen among. */
export interface Method {
  /** A search meets `enough` more positions once it has a way, and `most` in all. */
  readonly enough: number;
  readonly most: number;
  /** How promising a way's end is, whatever the order of the reserve cards to come. */
  readonly judge: (end: PackedPosition, moves: number) => number;
}

/** `movesNeeded` looks no further than this. */
const FAR = 7;
const ANY: Method = { enough: 1, most: 30_000, judge: () => 0 };

/** Where the shortest ways end, the most promising first. */
export function findWays(
  tree: Tree,
  starts: readonly Reached[],
  reserveSize: number,
  method: Method,
  count: number,
): Reached[] {
  const ways: { node: Node; value: number }[] = [];
  explore(tree, starts, reserveSize, method, (node, value) => ways.push({ node, value }));
  return ways
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ node }) => tree.reached(node));
}

/** Where the most promising way ends, with no look at the cards beneath. Undefined if none is found. */
export function takeWay(
  tree: Tree,
  packed: PackedPosition,
  method: Method,
): PackedPosition | undefined {
  let best = NO_NODE;
  let bestValue = -Infinity;
  explore(tree, [{ packed, origin: 0, depth: 0 }], packed.reserveSize, method, (node, value) => {
    if (value <= bestValue) return;
    best = node;
    bestValue = value;
  });
  return best === NO_NODE ? undefined : tree.positionAt(best);
}

/** `unwinnable` is a proof that the reserve's card can never be played. */
export function anyWay(start: Start): Answer {
  const { setup, full, packed, position } = start;
  const tree = new Tree(setup, full);
  const ends: Node[] = [];
  const starts = [{ packed, origin: 0, depth: 0 }];
  const status = explore(tree, starts, cardsIn(position, RESERVE).length, ANY, (node) =>
    ends.push(node),
  );
  if (ends[0] !== undefined) return spellWay(start, full, tree.reached(ends[0]).path ?? []);
  return status === 'exhausted' ? 'unwinnable' : 'unknown';
}

/** Spells out packed moves. The search fills a gap unasked, so if they end with one, this adds the fill. */
export function spellWay(start: Start, variant: Variant, path: readonly PackedMove[]): Move[] {
  const { moves, position: end } = unpack(start, variant, path);
  const fill = topOf(end, RESERVE) === topOf(start.position, RESERVE) && fillAt(end);
  return fill ? [...moves, fill] : moves;
}

/** Grows the tree as far as the ends of ways, first where a short one seems likely. */
function explore(
  tree: Tree,
  starts: readonly Reached[],
  reserveSize: number,
  { enough, most, judge }: Method,
  onWay: (node: Node, value: number) => void,
): ReturnType<Tree['grow']> {
  return tree.grow(starts, most, (packed, node, depth) => {
    if (packed.reserveSize === reserveSize) return depth + 2 * movesNeeded(packed);
    tree.limit = Math.min(tree.limit, node + enough - 1);
    onWay(node, judge(packed, depth));
    return LEAF;
  });
}

/**
 * How many cards must be played before the reserve's card or a column's head can move, if each
 * card of the talon came to hand when it was wanted.
 */
export function movesNeeded(packed: PackedPosition): number {
  if (packed.hasGap()) return 0;
  const { headsA, headsB, topA, topB } = packed;
  const holders = holdersToCome(packed);
  const free = packed.freeKinds();
  const goalKinds = headsA | headsB | topA | topB;
  const goalUpA = (headsA & free) | topA;
  const goalUpB = (headsB & free) | topB;
  const looseA = packed.talonA | (packed.columnsA & free);
  const looseB = packed.talonB | (packed.columnsB & free);

  let wanted = heldBy(free, packed.wrap);
  let dueA = firstMissing(packed.homeA);
  let dueB = firstMissing(packed.homeB);
  for (let moves = 0; moves < FAR && (wanted | dueA | dueB) !== 0; moves++) {
    if ((wanted & goalKinds) | (dueA & goalUpA) | (dueB & goalUpB)) return moves;
    wanted = builtOn(packed, wanted & holders);
    dueA = (dueA & looseA) << 1;
    dueB = (dueB & looseB) << 1;
  }
  return FAR;
}

/** The kinds that could still be brought to the columns to hold a card. */
export function holdersToCome({ talonA, talonB, homeA, homeB, takesBack }: PackedPosition): number {
  return talonA | talonB | (takesBack ? foundationTops(homeA) | foundationTops(homeB) : 0);
}

/** The kinds that may be built on these cards. */
export function builtOn(packed: PackedPosition, cards: number): number {
  return heldBy(packed.kindsOf(cards), packed.wrap);
}
