import {
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  firstMissing,
  inBoth,
  lastCard,
  NO_CARD,
  otherColour,
} from './bits.ts';
import type { PackedPosition } from './packed-position.ts';

/**
 * Whether `safeCard` loses no win here. It needs every chain of cards to end at the base rank: a
 * card built on that, or one taken back, can make use of a holder that seemed to be done with.
 */
export function safeMovesAreSound(packed: PackedPosition): boolean {
  return !packed.takesBack && (packed.homeA & packed.homeB & packed.wrap) === packed.wrap;
}

/**
 * The cards of one word that are next to go home and no longer needed as holders: whatever could
 * be built on one, or on that in turn, is home or can go straight there instead.
 */
export function unneeded(home: number, twinsHome: number, anySuit: boolean): number {
  const next = firstMissing(home);
  if (anySuit) return next & withinTwo(inBoth(home & twinsHome));
  return next & withinTwo(otherColour(home & twinsHome)) & withinThree(twinsHome);
}

/** The heights at most two above the top of each lane's foundation. */
function withinTwo(home: number): number {
  return (home << 2) | (BASE_RANK * 0b11);
}

function withinThree(home: number): number {
  return (home << 3) | (BASE_RANK * 0b111);
}

/** A card that can go home at no cost, or NO_CARD. */
export function safeCard(packed: PackedPosition, fromTalonEnd: boolean): Code {
  const safeA = unneeded(packed.homeA, packed.homeB, packed.anySuit);
  const safeB = unneeded(packed.homeB, packed.homeA, packed.anySuit);
  let a = safeA & packed.topA;
  let b = safeB & packed.topB;
  if (((safeA & packed.columnsA) | (safeB & packed.columnsB)) !== 0) {
    const free = packed.hasGap() ? -1 : packed.freeKinds();
    a |= safeA & packed.columnsA & free;
    b |= safeB & packed.columnsB & free;
  }
  if ((a | b) !== 0) return lastCard(a, b);
  return fromTalonEnd && packed.offset === 0 ? endOfTalon(packed, safeA, safeB) : NO_CARD;
}

/**
 * The talon's last card, if it is in the set. Taking any other regroups the threes, which may lose
 * the game; this one moves no other card, and with no offset to give up it costs no card's turn.
 */
function endOfTalon(packed: PackedPosition, cardsA: number, cardsB: number): Code {
  const { earlierA, earlierB } = packed.setup;
  const { talonA, talonB } = packed;
  let a = cardsA & talonA;
  let b = cardsB & talonB;
  while ((a | b) !== 0) {
    const card = lastCard(a, b);
    const fromHereA = talonA & ~(earlierA[card] as number);
    const fromHereB = talonB & ~(earlierB[card] as number);
    if (fromHereA === bitA(card) && fromHereB === bitB(card)) return card;
    a ^= bitA(card);
    b ^= bitB(card);
  }
  return NO_CARD;
}
