import {
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  firstMissing,
  inBoth,
  lastCard,
  NO_CARD,
  spareHeights,
} from '../../../search/card-sets.ts';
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
export function unneeded(home: number, twinsHome: number, packed: PackedPosition): number {
  const next = firstMissing(home);
  if (!packed.anySuit) return next & spareHeights(home, twinsHome);
  // Where any suit builds, all four must be home to within two of the card.
  return packed.inSuit ? next : next & ((inBoth(home & twinsHome) << 2) | (BASE_RANK * 0b11));
}

/** A card that can go home at no cost, or NO_CARD. */
export function safeCard(packed: PackedPosition, fromTalon: boolean): Code {
  const safeA = unneeded(packed.homeA, packed.homeB, packed);
  const safeB = unneeded(packed.homeB, packed.homeA, packed);
  const card = playableOf(packed, safeA, safeB);
  const inTalonA = safeA & packed.talonA;
  const inTalonB = safeB & packed.talonB;
  return card === NO_CARD && fromTalon && (inTalonA | inTalonB) !== 0
    ? harmlessInTalon(packed, inTalonA, inTalonB)
    : card;
}

/** One of these cards that tops the reserve or can be uncovered in the columns, or NO_CARD. */
export function playableOf(packed: PackedPosition, cardsA: number, cardsB: number): Code {
  let a = cardsA & packed.topA;
  let b = cardsB & packed.topB;
  if (((cardsA & packed.columnsA) | (cardsB & packed.columnsB)) !== 0) {
    a |= packed.uncoverable(cardsA, 0);
    b |= packed.uncoverable(0, cardsB);
  }
  return (a | b) === 0 ? NO_CARD : lastCard(a, b);
}

/**
 * One of these talon cards whose going regroups no threes, and costs no other card its turn. With
 * limited passes, turning to it would.
 */
function harmlessInTalon(packed: PackedPosition, cardsA: number, cardsB: number): Code {
  const { limitsPasses, reach } = packed.setup;
  if (!limitsPasses && packed.offset !== 0) return NO_CARD;
  for (let a = cardsA, b = cardsB; (a | b) !== 0; ) {
    const card = lastCard(a, b);
    const place = packed.talonIndex(card) + 1;
    const regroups = reach.draw > 1 && place < packed.talonSize;
    if (!regroups && (!limitsPasses || place === packed.wasteSize)) return card;
    a ^= bitA(card);
    b ^= bitB(card);
  }
  return NO_CARD;
}
