// Plays on from a position, taking the reserve in the setup's order but never looking beneath its top.

import type { PackedPosition } from '../engine/packed-position.ts';
import { chanceOf, logOddsAt } from './network.ts';
import type { Tree } from './tree.ts';
import { type Method, takeWay } from './ways.ts';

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

/** The chance of a win, by playing so many reserve cards and then asking the network. */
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
