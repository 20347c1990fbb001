// The loose game is easier than the real one, so a loss in it is a loss in the real one:
//
// - It is won as soon as the reserve is empty.
// - Talon cards are locked or loose, and a loose card can be played at any time. Taking a card
//   never shifts those before it, so in the real game the front of the talon stays as it is until
//   one of its cards both turns up and can be played. As soon as that could happen, that card and
//   all after it come loose.
// - Where cards can be taken back, every card that goes home becomes a loose card.
//
// It is also far smaller. A loose card loses nothing by waiting, so it goes home only on the way to
// another card's doing so, and to a column only in a chain that the very next move makes use of.

import {
  bitA,
  bitB,
  countBits,
  firstMissing,
  heldBy,
  holdersOf,
  lastCard,
  NO_CARD,
  upTo,
} from './bits.ts';
import { LOST, type LooseMemo, type Outcome, UNTOLD, WON } from './loose-memo.ts';
import { append, MOST_MOVES } from './moves.ts';
import {
  CARD_OF_MOVE,
  HOME,
  type PackedMove,
  PackedPosition,
  type Variant,
} from './packed-position.ts';
import { safeCard, safeMovesAreSound, unneeded } from './safe-moves.ts';
import type { Setup } from './setup.ts';

/** The search recurses, and gives up below this depth. */
const DEEPEST = 120;
/** No chain is being laid. */
const NO_LINK = 0;

const MOVES = new Int32Array((DEEPEST + 1) * MOST_MOVES);

export class LooseGame {
  positions = 0;
  private limit = 0;
  /** What `settle` leaves locked. */
  private lockedA = 0;
  private lockedB = 0;
  private readonly packedByDepth: PackedPosition[] = [];
  /** The memo's entries that count as lost only because this search is or was at them. */
  private readonly assumedLost: number[] = [];
  private readonly setup: Setup;
  private readonly variant: Variant;
  private readonly memo: LooseMemo;

  constructor(setup: Setup, variant: Variant, memo: LooseMemo) {
    this.setup = setup;
    this.variant = variant;
    this.memo = memo;
    memo.clear();
  }

  /** Whether a search of at most `budget` positions proves the real position lost. */
  provesLoss(real: PackedPosition, budget: number): boolean {
    const packed = this.packedAt(0);
    packed.copy(real);
    // Cards past the waste's top start loose: that covers all that the offset could turn up.
    let lockedA = real.talonA;
    let lockedB = real.talonB;
    if (real.offset !== 0) {
      const first = this.setup.talonCard(real.talonA, real.talonB, real.offset);
      lockedA &= this.setup.earlierA[first] as number;
      lockedB &= this.setup.earlierB[first] as number;
    }
    packed.talonA ^= lockedA;
    packed.talonB ^= lockedB;
    this.limit = this.positions + budget;
    const isLost = this.search(0, lockedA, lockedB) === LOST;
    while (this.assumedLost.length > 0) {
      const at = this.assumedLost.pop() as number;
      if (!isLost) this.memo.forgetLoss(at);
    }
    return isLost;
  }

  /** Here a position's talon is its loose cards. */
  private search(depth: number, wasLockedA: number, wasLockedB: number): Outcome {
    const packed = this.packedByDepth[depth] as PackedPosition;
    this.settle(packed, wasLockedA, wasLockedB);
    if (packed.reserveSize === 0) return WON;
    const { lockedA, lockedB, memo } = this;
    const at = memo.placeOf(packed, lockedA, lockedB);
    const known = memo.read(at, packed, lockedA, lockedB);
    if (known !== UNTOLD) return known;
    // Take-backs make cycles. A position met again adds nothing to this search, but it is proved
    // lost only if the whole search fails.
    if (packed.takesBack) {
      memo.write(at, packed, lockedA, lockedB, LOST);
      this.assumedLost.push(at);
    }
    const outcome = this.tryMoves(depth, NO_LINK, lockedA, lockedB);
    if (outcome === WON || (outcome === LOST && !packed.takesBack)) {
      memo.write(at, packed, lockedA, lockedB, outcome);
    }
    return outcome;
  }

  /** `link` is the kind of the loose card just laid, which the next move must make use of. */
  private tryMoves(depth: number, link: number, lockedA: number, lockedB: number): Outcome {
    if (this.positions >= this.limit || depth === DEEPEST) return UNTOLD;
    this.positions++;
    const packed = this.packedByDepth[depth] as PackedPosition;
    const { columnsA, columnsB, talonA, talonB, wrap } = packed;
    const free = packed.freeKinds();
    const usable = link === NO_LINK ? free : link;
    const fits = heldBy(usable, wrap);
    const nextA = firstMissing(packed.homeA | talonA);
    const nextB = firstMissing(packed.homeB | talonB);
    const moversA = packed.topA | packed.headsA;
    const moversB = packed.topB | packed.headsB;

    const start = depth * MOST_MOVES;
    let end = start;
    if (link === NO_LINK) end = append(MOVES, end, packed.topA & nextA, packed.topB & nextB, HOME);
    end = append(MOVES, end, columnsA & nextA & usable, columnsB & nextB & usable, HOME);
    end = append(MOVES, end, moversA & fits, moversB & fits, 0);
    const firstLink = end;
    if (((talonA | talonB) & fits) !== 0) {
      // A chain ends in a holder for a card that waits to move, or frees one that waits to go home.
      const ends = holdersOf(moversA | moversB, wrap) | (columnsA & nextA) | (columnsB & nextB);
      const links = fits & linksTo(packed, ends, free);
      end = append(MOVES, end, talonA & links, talonB & links, 0);
    }

    const child = this.packedAt(depth + 1);
    for (let index = start; index < end; index++) {
      const move = MOVES[index] as number;
      child.copy(packed);
      play(child, move);
      const outcome =
        index < firstLink
          ? this.search(depth + 1, lockedA, lockedB)
          : this.tryMoves(depth + 1, packed.kindsOf(1 << move), lockedA, lockedB);
      if (outcome !== LOST) return outcome;
    }
    return LOST;
  }

  /** Makes the moves that cost nothing, and loosens what it can. */
  private settle(packed: PackedPosition, lockedA: number, lockedB: number): void {
    this.lockedA = lockedA;
    this.lockedB = lockedB;
    do {
      if (packed.takesBack) loosenWhatCanReturn(packed);
      else sendSafeCardsHome(packed);
    } while (packed.reserveSize > 0 && this.unlock(packed));
  }

  /** Loosens each locked card that turns up and could be played, and all after it. */
  private unlock(packed: PackedPosition): boolean {
    let { lockedA, lockedB } = this;
    if ((lockedA | lockedB) === 0) return false;
    const loose = packed.kindsOf(packed.talonA | packed.talonB);
    let fits = heldBy(packed.freeKinds(), packed.wrap);
    for (let more = fits; more !== 0; fits |= more)
      more = heldBy(more & loose, packed.wrap) & ~fits;

    let a = lockedA & (fits | firstMissing(packed.homeA | packed.talonA));
    let b = lockedB & (fits | firstMissing(packed.homeB | packed.talonB));
    while ((a | b) !== 0) {
      const card = lastCard(a, b);
      const beforeA = lockedA & (this.setup.earlierA[card] as number);
      const beforeB = lockedB & (this.setup.earlierB[card] as number);
      const isLast = (beforeA | bitA(card)) === lockedA && (beforeB | bitB(card)) === lockedB;
      if (isLast || this.setup.reach.stopsAt(countBits(beforeA, beforeB) + 1, 0)) {
        lockedA = beforeA;
        lockedB = beforeB;
      }
      a &= lockedA & ~bitA(card);
      b &= lockedB & ~bitB(card);
    }
    if (lockedA === this.lockedA && lockedB === this.lockedB) return false;
    packed.talonA |= this.lockedA ^ lockedA;
    packed.talonB |= this.lockedB ^ lockedB;
    this.lockedA = lockedA;
    this.lockedB = lockedB;
    return true;
  }

  private packedAt(depth: number): PackedPosition {
    if (depth === this.packedByDepth.length)
      this.packedByDepth.push(new PackedPosition(this.setup, this.variant));
    return this.packedByDepth[depth] as PackedPosition;
  }
}

/** The kinds of loose card that can form a chain down to one of `ends`. A free kind needs none. */
function linksTo(packed: PackedPosition, ends: number, free: number): number {
  const possible = packed.kindsOf(packed.talonA | packed.talonB) & ~free;
  let links = packed.kindsOf(ends) & possible;
  for (let more = links; more !== 0; links |= more) {
    more = holdersOf(more, packed.wrap) & possible & ~links;
  }
  return links;
}

/** A card that goes home takes with it the loose cards that must go first. */
function play(packed: PackedPosition, move: PackedMove): void {
  const card = move & CARD_OF_MOVE;
  const a = bitA(card);
  const b = bitB(card);
  if (move >= HOME) {
    packed.homeA |= upTo(a, card);
    packed.homeB |= upTo(b, card);
    packed.columnsA &= ~a;
    packed.columnsB &= ~b;
  } else {
    packed.columnsA |= a;
    packed.columnsB |= b;
  }
  packed.talonA &= ~(packed.homeA | a);
  packed.talonB &= ~(packed.homeB | b);
  packed.lift(a, b);
}

function sendSafeCardsHome(packed: PackedPosition): void {
  while (packed.reserveSize > 0 && safeMovesAreSound(packed)) {
    const a = unneeded(packed.homeA, packed.homeB, packed.anySuit) & packed.talonA;
    const b = unneeded(packed.homeB, packed.homeA, packed.anySuit) & packed.talonB;
    if ((a | b) !== 0) {
      packed.homeA |= a;
      packed.homeB |= b;
      packed.talonA ^= a;
      packed.talonB ^= b;
    } else {
      const card = safeCard(packed, false);
      if (card === NO_CARD) return;
      play(packed, HOME + card);
    }
  }
}

/** Loosens the cards that are home, and built cards that could go there: they can come back. */
function loosenWhatCanReturn(packed: PackedPosition): void {
  while (packed.reserveSize > 0) {
    packed.talonA |= packed.homeA;
    packed.talonB |= packed.homeB;
    packed.homeA = 0;
    packed.homeB = 0;
    const free = packed.freeKinds();
    const a = firstMissing(packed.talonA) & free & (packed.columnsA ^ packed.headsA);
    const b = firstMissing(packed.talonB) & free & (packed.columnsB ^ packed.headsB);
    if ((a | b) === 0) return;
    play(packed, HOME + lastCard(a, b));
  }
}
