// The moves of the loose game: see loose-game.ts.

import {
  append,
  type Code,
  chainsTo,
  EVERY_CARD,
  heldBy,
  holdersOf,
  NO_CARD,
  surplusKinds,
} from '../../../search/card-sets.ts';
import type { LinkedPosition } from './linked-position.ts';
import type { LoosePosition } from './loose-position.ts';
import type { PackedPosition } from './packed-position.ts';
import { HOME } from './packed-position.ts';

/**
 * Appends the moves, with those that lay a loose card last, and returns the new count. `laid` is the
 * loose card just laid, if any, which each move must make use of.
 */
export function listLooseMoves(
  position: LoosePosition,
  front: number,
  laid: Code,
  moves: Int32Array,
  start: number,
): number {
  const { packed } = position;
  const { columnsA, columnsB, talonA, talonB, topA, topB, wrap } = packed;
  const hasGap = packed.hasGap();
  const free = hasGap ? EVERY_CARD : packed.freeKinds();
  const usable = laid === NO_CARD ? free : packed.kindsOf(1 << laid);
  const fits = hasGap ? EVERY_CARD : heldBy(usable, wrap);
  const placeable = front > 0 ? position.fitting() : 0;
  const readyA = position.readyA(front, placeable);
  const readyB = position.readyB(front, placeable);
  const moversA = topA | packed.headsA;
  const moversB = topB | packed.headsB;
  const dueA = position.columnsDueA();
  const dueB = position.columnsDueB();
  // A card that was laid only to go home could have stayed loose.
  const leaving = laid === NO_CARD ? usable : usable & ~((1 << laid) & ~(columnsA & columnsB));
  const nextA = laid === NO_CARD ? position.nextA() : 0;
  const nextB = laid === NO_CARD ? position.nextB() : 0;

  let end = append(moves, start, topA & nextA, topB & nextB, HOME);
  end = append(moves, end, dueA & leaving, dueB & leaving, HOME);
  end = append(moves, end, moversA & fits, moversB & fits, 0);
  end = append(moves, end, readyA & nextA, readyB & nextB, HOME);
  end = append(moves, end, readyA & fits, readyB & fits, 0);
  if (hasGap || ((talonA | talonB) & fits) === 0) return end;
  // A chain ends in a holder for a card that waits to move, or frees one that waits to go home.
  const holders = holdersOf(moversA | moversB | readyA | readyB, wrap) | missingHolders(packed);
  const links = fits & linksTo(packed, holders | dueA | dueB, free);
  return append(moves, end, talonA & links, talonB & ~talonA & links, 0);
}

/** The same for whole columns, where a chain frees no card, but may spare a column's end from being covered. */
export function listLinkedMoves(
  position: LoosePosition,
  front: number,
  laid: Code,
  moves: Int32Array,
  start: number,
): number {
  const packed = position.packed as LinkedPosition;
  const { talonA, talonB } = packed;
  const readyA = packed.topA | position.readyA(front, EVERY_CARD);
  const readyB = packed.topB | position.readyB(front, EVERY_CARD);
  const moversA = readyA | packed.headsA;
  const moversB = readyB | packed.headsB;
  let end = start;
  if (laid === NO_CARD) {
    const nextA = position.nextA();
    const nextB = position.nextB();
    end = append(
      moves,
      end,
      (readyA & nextA) | packed.uncoverable(nextA, 0),
      (readyB & nextB) | packed.uncoverable(0, nextB),
      HOME,
    );
  }
  end = packed.appendBuilds(moves, end, moversA, moversB, laid);
  const links = linksTo(packed, holdersOf(moversA | moversB, packed.wrap), 0);
  return packed.appendBuilds(moves, end, talonA & links, talonB & links, laid);
}

/** Once the heads are left out, the kinds that would join two runs. */
function missingHolders({
  reserveSize,
  columnsA,
  columnsB,
  wrap,
  anySuit,
}: PackedPosition): number {
  if (reserveSize > 0) return 0;
  const wantedA = holdersOf(columnsA, wrap);
  return surplusKinds(wantedA, holdersOf(columnsB, wrap), columnsA, columnsB, anySuit);
}

/** The kinds of loose card that can form a chain down to one of `ends`. A free kind needs none. */
function linksTo(packed: PackedPosition, ends: number, free: number): number {
  const possible = packed.kindsOf(packed.talonA | packed.talonB) & ~free;
  return chainsTo(packed.kindsOf(ends), possible, packed.wrap);
}
