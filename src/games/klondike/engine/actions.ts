// Which of Klondike's moves are worth a search's while.

import {
  append,
  BASE_RANK,
  type Code,
  chainsTo,
  EVERY_CARD,
  firstMissing,
  foundationTops,
  heldBy,
  holdersOf,
  inEither,
  lastCard,
  NO_CARD,
  spareHeights,
  WORD_B,
} from '../../../search/card-sets.ts';
import { type Action, NO_ACTION, type Prunings } from '../../../search/engine.ts';
import { safeCards } from './columns.ts';
import { LAY, type PackedKlondike, UP } from './packed.ts';

export class Actions {
  private readonly packed: PackedKlondike;
  private readonly makesSafeMoves: boolean;
  private readonly sendsUpFirst: boolean;
  private readonly takesBackForUse: boolean;
  /** With one card drawn and endless passes, a talon card loses nothing by waiting until it is needed. */
  private readonly talonWaits: boolean;

  constructor(packed: PackedKlondike, prunings: Prunings) {
    const { reach, limitsPasses } = packed.setup;
    this.packed = packed;
    this.makesSafeMoves = prunings.safeMoves !== false;
    this.sendsUpFirst = prunings.upFirst !== false;
    this.takesBackForUse = prunings.usefulTakeBacks !== false;
    this.talonWaits = prunings.waitingTalon !== false && reach.draw === 1 && !limitsPasses;
  }

  list(actions: Int32Array, isForPeople: boolean): number {
    const { packed } = this;
    const { shownA, shownB, dealtA, dealtB, homeA, homeB, talonA, talonB } = packed;
    const isLaid = packed.laid !== NO_CARD && !isForPeople;
    const free = packed.freeKinds();
    const usable = isLaid ? 1 << packed.laid : free;
    const fits = isLaid ? heldBy(usable, 0) : packed.fitting(free);
    const nextA = firstMissing(homeA);
    const nextB = firstMissing(homeB);
    const headsA = shownA & dealtA;
    const headsB = shownB & dealtB;
    const { setup, wasteSize, redeals } = packed;
    const readyA = setup.turningUp(talonA & (nextA | fits), 0, talonA, talonB, wasteSize, redeals);
    const readyB = setup.turningUp(
      talonB & (nextB | fits),
      WORD_B,
      talonA,
      talonB,
      wasteSize,
      redeals,
    );

    const harmless = isForPeople ? NO_CARD : this.harmlessCard(readyA, readyB);
    if (harmless !== NO_CARD) {
      actions[0] = UP + harmless;
      return 1;
    }

    // A built card can go up and come straight back. So any other move that leaves it free to go
    // may as well be made after it has gone.
    const returnsA = shownA & ~dealtA & nextA & usable;
    const returnsB = shownB & ~dealtB & nextB & usable;
    const returning = returnsA | returnsB;
    let urgent = EVERY_CARD;
    let urgentFits = fits;
    let talonGoesUp = true;
    if (returning !== 0 && this.sendsUpFirst && !isForPeople && !isLaid) {
      urgent = (returning & (returning - 1)) === 0 ? returning & ~packed.twiceFreeKinds() : 0;
      urgentFits = heldBy(urgent, 0);
      talonGoesUp = false;
    }

    const upA = headsA & nextA & usable & urgent;
    const upB = headsB & nextB & usable & urgent;
    let count = append(actions, 0, returnsA, returnsB, UP);
    count = append(actions, count, upA, upB, UP);
    count = append(actions, count, headsA & urgentFits, headsB & urgentFits, 0);

    // The kinds that something is waiting for: to be built on, or to take a twin's tail.
    const wanted = holdersOf(headsA | headsB, 0) | (shownA & nextA) | (shownB & nextB);
    const needs = (wanted | holdersOf(talonA | talonB, 0)) & ~free;
    if (this.talonWaits && !isForPeople) {
      const links =
        fits & chainsTo(wanted | holdersOf(homeA | homeB, 0), (talonA | talonB) & ~free);
      const leadA = isLaid ? 0 : leadingUp(homeA, talonA, shownA);
      const leadB = isLaid ? 0 : leadingUp(homeB, talonB, shownB);
      count = append(actions, count, talonA & links, talonB & links, LAY);
      count = append(actions, count, leadA, leadB, UP);
    } else {
      if (talonGoesUp) count = append(actions, count, readyA & nextA, readyB & nextB, UP);
      count = append(actions, count, readyA & urgentFits, readyB & urgentFits, 0);
    }

    let backA = foundationTops(homeA) & fits;
    let backB = foundationTops(homeB) & fits;
    if (this.makesSafeMoves) {
      backA &= ~spareHeights(homeA, homeB);
      backB &= ~spareHeights(homeB, homeA);
    }
    // A card comes back to meet a need, or to let a lower card come back that does.
    const useful = this.takesBackForUse ? fromLowest(needs & (homeA | homeB)) : EVERY_CARD;
    return append(actions, count, backA & useful, backB & useful, 0);
  }

  /** Never from the talon: taking a card there changes which others come up, or costs turns. */
  safeAction(): Action {
    const { homeA, homeB, shownA, shownB } = this.packed;
    const a = safeCards(homeA, homeB) & shownA;
    const b = safeCards(homeB, homeA) & shownB;
    if ((a | b) === 0 || !this.makesSafeMoves) return NO_ACTION;
    const free = this.packed.freeKinds();
    return ((a | b) & free) === 0 ? NO_ACTION : UP + lastCard(a & free, b & free);
  }

  /** A safe card among these whose going regroups no threes and costs no other card its turn, or NO_CARD. */
  private harmlessCard(readyA: number, readyB: number): Code {
    const { packed } = this;
    const a = readyA & safeCards(packed.homeA, packed.homeB);
    const b = readyB & safeCards(packed.homeB, packed.homeA);
    const { reach, limitsPasses } = packed.setup;
    // A talon that waits has no other way to send up the end of a suit.
    const isWanted = this.makesSafeMoves || this.talonWaits;
    if ((a | b) === 0 || limitsPasses || !isWanted) return NO_CARD;
    const card = lastCard(a, b);
    const isLast = packed.setup.placeOf(card, packed.talonA, packed.talonB) === packed.talonSize;
    const isInStep = reach.offsetOf(packed.wasteSize, packed.talonSize) === 0;
    return reach.draw === 1 || (isLast && isInStep) ? card : NO_CARD;
  }
}

/** Of one word, the talon cards that are next to go up, and lead on to a card that shows. */
function leadingUp(home: number, talon: number, shown: number): number {
  const goals = firstMissing(home | talon) & shown;
  const lanes = ((goals & 0xffff) === 0 ? 0 : 0xffff) | (goals >> 16 === 0 ? 0 : 0x1fff_0000);
  return firstMissing(home) & talon & lanes;
}

/** Every kind from the lowest rank among these up. */
function fromLowest(kinds: number): number {
  const ranks = inEither(kinds) & 0x1fff;
  return Math.imul(-(ranks & -ranks) & 0x1fff, BASE_RANK);
}
