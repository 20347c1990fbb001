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
import type { Board } from './board.ts';

/**
 * Whether `safeCard` loses no win here. It needs every chain of cards to end at the base rank: a
 * card built on that, or one taken back, can make use of a holder that seemed to be done with.
 */
export function safeMovesAreSound(board: Board): boolean {
  return !board.takesBack && (board.homeA & board.homeB & board.wrap) === board.wrap;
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
export function safeCard(board: Board, fromTalonEnd: boolean): Code {
  const safeA = unneeded(board.homeA, board.homeB, board.anySuit);
  const safeB = unneeded(board.homeB, board.homeA, board.anySuit);
  let a = safeA & board.topA;
  let b = safeB & board.topB;
  if (((safeA & board.columnsA) | (safeB & board.columnsB)) !== 0) {
    const free = board.hasGap() ? -1 : board.freeKinds();
    a |= safeA & board.columnsA & free;
    b |= safeB & board.columnsB & free;
  }
  if ((a | b) !== 0) return lastCard(a, b);
  return fromTalonEnd && board.offset === 0 ? endOfTalon(board, safeA, safeB) : NO_CARD;
}

/**
 * The talon's last card, if it is in the set. Taking any other regroups the threes, which may lose
 * the game; this one moves no other card, and with no offset to give up it costs no card's turn.
 */
function endOfTalon(board: Board, cardsA: number, cardsB: number): Code {
  const { earlierA, earlierB } = board.setup;
  const { talonA, talonB } = board;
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
