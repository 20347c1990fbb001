// Which of Klondike's actions a dive tries first. It rests on no face-down card's place, so it serves `fair` too.

import {
  bitA,
  bitB,
  firstMissing,
  heightIn,
  heldBy,
  holdersOf,
  KINGS,
  spareHeights,
  WORD_B,
} from '../../../search/card-sets.ts';
import type { Action } from '../../../search/engine.ts';
import { CARD_OF_ACTION, type PackedKlondike, UP } from './packed.ts';
import w from './promises.ts';

/** A bit for each place of the talon that a fresh pass in threes stops at. */
const THIRDS = 0x0924_9248;

export class Promises {
  // Of the position, since `look`. These are kinds:
  private heads = 0;
  private leads = 0;
  private leadsSoon = 0;
  private due = 0;
  private twiceFree = 0;
  /** And these are places of the talon, as bits: the cards that would let a head move, and those that could be played. */
  private wanted = 0;
  private playable = 0;
  private readonly packed: PackedKlondike;

  constructor(packed: PackedKlondike) {
    this.packed = packed;
  }

  weigh(actions: Int32Array, count: number, promises: Int32Array): void {
    // Once every card has left its place, it only remains to send them up, the nearest first.
    const isEnding = (this.packed.dealtA | this.packed.dealtB) === 0;
    if (!isEnding) this.look();
    for (let index = 0; index < count; index++) {
      const action = actions[index] as Action;
      promises[index] = isEnding
        ? (action & UP) - this.packed.turnsTo(action & CARD_OF_ACTION)
        : this.of(action);
    }
  }

  private look(): void {
    const { packed } = this;
    const { shownA, shownB, talonA, talonB, setup } = packed;
    const free = packed.freeKinds();
    const nextA = firstMissing(packed.homeA);
    const nextB = firstMissing(packed.homeB);
    this.heads = (shownA & packed.dealtA) | (shownB & packed.dealtB);
    this.leads = holdersOf(this.heads, 0) & ~free;
    this.leadsSoon = holdersOf(this.leads & (talonA | talonB), 0) & ~free;
    this.due = (nextA & shownA) | (nextB & shownB);
    this.twiceFree = packed.twiceFreeKinds();
    if (setup.reach.draw === 1) return;
    const fits = packed.fitting(free);
    const wanted = this.leads | (this.leadsSoon & fits);
    const wantedA = talonA & (wanted | (nextA & spareHeights(packed.homeA, packed.homeB)));
    const wantedB = talonB & (wanted | (nextB & spareHeights(packed.homeB, packed.homeA)));
    this.wanted = this.placesOf(wantedA, 0) | this.placesOf(wantedB, WORD_B);
    this.playable =
      this.placesOf(talonA & (fits | nextA) & ~wantedA, 0) |
      this.placesOf(talonB & (fits | nextB) & ~wantedB, WORD_B);
  }

  private of(action: Action): number {
    const { packed } = this;
    const card = action & CARD_OF_ACTION;
    const a = bitA(card);
    const b = bitB(card);
    const isHead = ((packed.dealtA & a) | (packed.dealtB & b)) !== 0;
    const isInTalon = ((packed.talonA & a) | (packed.talonB & b)) !== 0;
    const height = heightIn(card);
    let promise = 0;
    if (action & UP) {
      promise = isHead ? w.headUp : isInTalon ? w.talonUp : w.builtUp;
      promise += ((isInTalon ? w.talonUpRank : w.upRank) * (height - 4)) / 4 + this.ofGoingUp(a, b);
    } else {
      promise = isHead ? w.headBuilt : isInTalon ? w.talonBuilt : w.takeBack;
      promise += this.ofPlace(a, b);
      if (!isHead) promise += (w.builtRank * (height - 6)) / 4 + this.ofHolding(a | b);
    }
    if (isHead) promise += this.ofLeaving(packed.setup.depths[card] as number);
    else if (isInTalon && packed.setup.reach.draw > 1)
      promise += this.ofTaking(packed.setup.placeOf(card, packed.talonA, packed.talonB));
    return promise | 0;
  }

  /** What follows the card up, and what it could have held. */
  private ofGoingUp(a: number, b: number): number {
    const { dealtA, dealtB, shownA, shownB, talonA, talonB, homeA, homeB } = this.packed;
    const isNextDealt = ((dealtA & (a << 1)) | (dealtB & (b << 1))) !== 0;
    const isNextShown = ((shownA & (a << 1)) | (shownB & (b << 1))) !== 0;
    let promise = 0;
    if (isNextDealt) promise = isNextShown ? w.leadsHeadUp : w.leadsFaceDownUp;
    else if (isNextShown) promise = w.leadsBuiltUp;
    if (((spareHeights(homeA, homeB) & a) | (spareHeights(homeB, homeA) & b)) !== 0)
      return promise + w.spareUp;
    const held = heldBy(a | b, 0);
    if (((shownA & b) | (shownB & a)) !== 0) promise += w.twinStays;
    if ((held & this.heads) !== 0) promise += w.headsHolderUp;
    else if ((held & (dealtA | dealtB)) !== 0) promise += w.holderUp;
    else if ((held & (talonA | talonB)) !== 0) promise += w.talonsHolderUp;
    return promise;
  }

  /** Whether the card takes the place that its twin will need. */
  private ofPlace(a: number, b: number): number {
    const { dealtA, dealtB, shownA, shownB, talonA, talonB } = this.packed;
    const holders = holdersOf(a | b, 0);
    if ((holders & this.twiceFree) !== 0) return w.sparePlace;
    const covers = (holders & this.due) !== 0 ? w.coversDue : 0;
    if (((talonA & b) | (talonB & a)) !== 0) return covers + w.robsTalon;
    if (((dealtA & b) | (dealtB & a)) === 0) return covers;
    const isLast = (holders & (dealtA | dealtB) & ~(shownA & shownB)) !== 0;
    const robs = ((shownA & b) | (shownB & a)) !== 0 ? w.robsHead : w.robsFaceDown;
    return covers + robs + (isLast ? w.otherPlaceDealt : 0);
  }

  /** What a card that comes into the columns could hold. */
  private ofHolding(kind: number): number {
    const { talonA, talonB, dealtA, dealtB } = this.packed;
    const held = heldBy(kind, 0);
    const own = ((kind & this.due) !== 0 ? w.freesTwin : 0) + ((kind & KINGS) !== 0 ? w.king : 0);
    if ((kind & this.leads) !== 0) return own + w.holdsHead;
    if ((kind & this.leadsSoon) !== 0) return own + w.holdsHeadSoon;
    if ((held & this.leadsSoon & (talonA | talonB)) !== 0) return own + w.holdsHeadLater;
    if ((held & (dealtA | dealtB)) !== 0) return own + w.holdsFaceDown;
    return own + ((held & (talonA | talonB)) !== 0 ? w.holdsTalon : 0);
  }

  /** For a head that hides so many cards. */
  private ofLeaving(depth: number): number {
    const { talonA, talonB } = this.packed;
    if (depth > 0) return w.turnsUp + (w.depth * depth) / 2;
    if ((this.heads & KINGS) !== 0) return w.gapForHead;
    return ((talonA | talonB) & KINGS) !== 0 ? w.gapForTalon : 0;
  }

  /** Taking a card uncovers the one before it, and moves the later ones into step, or out of it. */
  private ofTaking(place: number): number {
    const { wanted, playable } = this;
    const before = 1 << (place - 1);
    const later = -2 << place;
    const rising = later & (THIRDS << 1);
    return (
      (w.place * (place - 10)) / 8 +
      (place === this.packed.talonSize ? w.last : 0) +
      (((THIRDS >> place) & 1) === 0 ? w.fleeting : 0) +
      ((wanted & before) !== 0 ? w.uncoversWanted : 0) +
      ((playable & before) !== 0 ? w.uncoversPlayable : 0) +
      ((wanted & rising) !== 0 ? w.raisesWanted : 0) +
      ((playable & rising) !== 0 ? w.raisesPlayable : 0) +
      ((wanted & later & THIRDS) !== 0 ? w.sinksWanted : 0) +
      ((playable & later & THIRDS) !== 0 ? w.sinksPlayable : 0) +
      ((wanted & (before - 1) & THIRDS) !== 0 ? w.passesWanted : 0) +
      ((wanted & ~THIRDS) !== 0 ? w.wantedOutOfStep : 0)
    );
  }

  /** Of one word's talon cards. `first` is the word's first code. */
  private placesOf(cards: number, first: number): number {
    const { setup, talonA, talonB } = this.packed;
    let places = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1)
      places |= 1 << setup.placeOf(first + 31 - Math.clz32(rest & -rest), talonA, talonB);
    return places;
  }
}
