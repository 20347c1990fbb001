// What the network is told of a position. The reserve is only a set of cards: none is on top.

import {
  BASE_RANK,
  bitA,
  bitB,
  countBits,
  EVERY_CARD,
  firstMissing,
  foundationTops,
  heldBy,
  LOWEST_3,
} from '../../../search/card-sets.ts';
import { tradesTails } from '../engine/linked-position.ts';
import type { PackedPosition } from '../engine/packed-position.ts';
import { builtOn } from './ways.ts';

/** How many steps of a chain are told apart. */
const STEPS = 4;
export const FEATURES = 44 + 8 * STEPS;

const LOWEST_6 = 0x003f_003f;
const HIGHEST_4 = 0x1e00_1e00;

/** The talon's cards by how soon they come to hand, as sets. */
const talon = { readyA: 0, readyB: 0, nextA: 0, nextB: 0, lockedA: 0, lockedB: 0 };

/** Writes numbers that mostly lie between 0 and 1. */
export function writeFeatures(packed: PackedPosition, out: Float32Array): void {
  const { columnsA, columnsB, headsA, headsB, homeA, homeB, talonA, talonB, wrap } = packed;
  const reserveA = EVERY_CARD & ~(columnsA | homeA | talonA);
  const reserveB = EVERY_CARD & ~(columnsB | homeB | talonB);
  const each = 1 / Math.max(1, packed.reserveSize);
  const free = packed.freeKinds();
  const wanted = heldBy(free, wrap);
  const dueA = firstMissing(homeA);
  const dueB = firstMissing(homeB);
  sortTalon(packed, wanted | dueA, wanted | dueB);
  const { readyA, readyB, nextA, nextB, lockedA, lockedB } = talon;
  const tops = packed.takesBack ? foundationTops(homeA) | foundationTops(homeB) : 0;
  const quickHolders = readyA | readyB | nextA | nextB | tops;
  const slowHolders = (talonA & ~lockedA) | (talonB & ~lockedB) | tops;
  const looseA = (talonA & ~lockedA) | (columnsA & free);
  const looseB = (talonB & ~lockedB) | (columnsB & free);

  let at = 0;
  // After each number of steps: the kinds with a place, and the cards that can go up.
  let quick = wanted;
  let slow = wanted;
  let upA = dueA;
  let upB = dueB;
  for (let step = 0; step < STEPS; step++) {
    out[at++] = each * countBits(reserveA & (quick | upA), reserveB & (quick | upB));
    out[at++] = each * countBits(reserveA & slow, reserveB & slow);
    out[at++] = each * countBits(reserveA & upA, reserveB & upB);
    out[at++] = countBits(headsA & quick, headsB & quick) / 2;
    out[at++] = countBits(headsA & slow, headsB & slow) / 2;
    out[at++] = countBits(headsA & upA & free, headsB & upB & free) / 2;
    out[at++] = countBits(columnsA & upA, columnsB & upB) / 3;
    out[at++] = countBits(talonA & (quick | upA), talonB & (quick | upB)) / 16;
    // The last step takes a long stride.
    for (let more = step === STEPS - 2 ? STEPS : 1; more > 0; more--) {
      quick |= builtOn(packed, quick & quickHolders);
      slow |= builtOn(packed, slow & slowHolders);
      upA |= ((upA & looseA) << 1) & EVERY_CARD;
      upB |= ((upB & looseB) << 1) & EVERY_CARD;
    }
  }

  const placedA = slow | upA;
  const placedB = slow | upB;
  const outside = talonA | talonB | reserveA | reserveB;
  const unheld = ~builtOn(packed, outside | free);
  const unheldByTalon = ~builtOn(packed, talonA | talonB | free);
  const heldByReserve = builtOn(packed, reserveA | reserveB);
  const heads = headsA | headsB;
  out[at++] = packed.reserveSize / 12;
  out[at++] = 3 * each;
  out[at++] = countBits(reserveA & ~placedA, reserveB & ~placedB) / 6;
  out[at++] = each * countBits(reserveA & ~placedA & unheld, reserveB & ~placedB & unheld);
  out[at++] = countBits(reserveA & unheld, reserveB & unheld) / 3;
  out[at++] = each * countBits(reserveA & unheldByTalon, reserveB & unheldByTalon);
  out[at++] = each * countBits(reserveA & heldByReserve, reserveB & heldByReserve);
  out[at++] = countBits(reserveA & reserveB, 0) / 2;
  out[at++] = each * countBits(reserveA & LOWEST_3, reserveB & LOWEST_3);
  out[at++] = each * countBits(reserveA & LOWEST_6, reserveB & LOWEST_6);
  out[at++] = each * countBits(reserveA & HIGHEST_4, reserveB & HIGHEST_4);
  out[at++] = countBits(reserveA & BASE_RANK, reserveB & BASE_RANK) / 2;
  out[at++] = countBits(reserveA & dueA, reserveB & dueB) / 2;

  out[at++] = packed.talonSize / 34;
  out[at++] = countBits(readyA, readyB) / 16;
  out[at++] = countBits(nextA, nextB) / 12;
  out[at++] = countBits(lockedA, lockedB) / 16;
  out[at++] = countBits(readyA & wanted, readyB & wanted) / 3;
  out[at++] = countBits(readyA & dueA, readyB & dueB) / 2;
  out[at++] = countBits(nextA & (wanted | dueA), nextB & (wanted | dueB)) / 3;
  out[at++] = countBits(lockedA & dueA, lockedB & dueB) / 2;
  out[at++] = countBits(lockedA & LOWEST_3, lockedB & LOWEST_3) / 4;
  out[at++] = countBits(talonA & LOWEST_6, talonB & LOWEST_6) / 16;
  out[at++] = countBits(talonA & unheld, talonB & unheld) / 4;

  out[at++] = countBits(homeA, homeB) / 20;
  out[at++] = countBits(homeA & BASE_RANK, homeB & BASE_RANK) / 4;
  out[at++] = countBits(homeA & LOWEST_3, homeB & LOWEST_3) / 12;
  out[at++] = countBits(columnsA & BASE_RANK & ~free, columnsB & BASE_RANK & ~free);
  out[at++] = countBits(columnsA & LOWEST_3 & ~free, columnsB & LOWEST_3 & ~free) / 3;
  out[at++] = countBits(columnsA & dueA & ~free, columnsB & dueB & ~free) / 2;
  out[at++] = countBits(columnsA, columnsB) / 24;
  out[at++] = countBits(wanted & outside, 0) / 4;
  out[at++] = countBits(free & LOWEST_3, 0) / 2;
  out[at++] = countBits(free & HIGHEST_4, 0) / 2;
  out[at++] = countBits(heads & free, 0) / 3;
  out[at++] = countBits(headsA & unheld, headsB & unheld) / 2;
  out[at++] = countBits(headsA & LOWEST_6, headsB & LOWEST_6) / 3;
  out[at++] = packed.runsNeeded() / 4;

  const { spec } = packed.setup;
  out[at++] = Number(!packed.takesBack);
  out[at++] = 1 - (wrap & 1);
  out[at++] = Number(packed.anySuit);
  out[at++] = Number(packed.inSuit);
  out[at++] = Number(spec.draw === 1);
  out[at] = Number(!tradesTails(spec));
}

/**
 * A card is ready if turning brings it up, and next if it is once one of those is played. It is
 * locked if it lies before all that can be played, since nothing then regroups it.
 */
function sortTalon(packed: PackedPosition, playsA: number, playsB: number): void {
  const { talonA, talonB } = packed;
  let readyA = 0;
  let readyB = 0;
  let nextA = 0;
  let nextB = 0;
  let earlyA = 0;
  let earlyB = 0;
  let lastA = 0;
  let lastB = 0;
  let isOpen = false;
  let index = 0;
  for (const card of packed.setup.talon) {
    const a = talonA & bitA(card);
    const b = talonB & bitB(card);
    if ((a | b) === 0) continue;
    if (packed.turnsUp(index)) {
      readyA |= a;
      readyB |= b;
      if (((a & playsA) | (b & playsB)) !== 0) {
        isOpen = true;
        nextA |= lastA;
        nextB |= lastB;
      }
    } else if (!isOpen) {
      earlyA |= a;
      earlyB |= b;
    } else if (index % 3 === 0) {
      nextA |= a;
      nextB |= b;
    }
    lastA = a;
    lastB = b;
    index++;
  }
  talon.readyA = readyA;
  talon.readyB = readyB;
  talon.nextA = nextA & ~readyA;
  talon.nextB = nextB & ~readyB;
  talon.lockedA = earlyA & ~nextA;
  talon.lockedB = earlyB & ~nextB;
}
