// A position of the loose game, whose rules are in loose-game.ts.

import {
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  countBits,
  EVERY_CARD,
  firstMissing,
  foundationTops,
  heldBy,
  lastCard,
  NO_CARD,
  upTo,
  WORD_B,
} from '../../../search/card-sets.ts';
import { LinkedPosition } from './linked-position.ts';
import {
  CARD_OF_MOVE,
  HOME,
  type PackedMove,
  PackedPosition,
  type Variant,
} from './packed-position.ts';
import { playableOf, safeMovesAreSound, unneeded } from './safe-moves.ts';
import type { Setup } from './setup.ts';

export class LoosePosition {
  /** Its talon is the loose cards, and its offset counts the locked ones. */
  readonly packed: PackedPosition;
  readonly isLinked: boolean;
  lockedA = 0;
  lockedB = 0;
  /**
   * The twins of which one was laid while both were loose. Which one is left open until a move home
   * depends on it. Meanwhile A's stands in the columns, and B's among the loose cards.
   */
  undecided = 0;

  constructor(setup: Setup, variant: Variant) {
    this.isLinked = setup.spec.move === 'columns' && setup.spec.build === 'colours';
    this.packed = new (this.isLinked ? LinkedPosition : PackedPosition)(setup, variant);
  }

  /** Starts from a real position, with all of its talon locked. */
  lock(real: PackedPosition): void {
    const { packed } = this;
    packed.copy(real);
    if (real.reserveSize === 0 && !this.isLinked) packed.headsA = packed.headsB = 0;
    this.lockedA = real.talonA;
    this.lockedB = real.talonB;
    this.undecided = 0;
    packed.talonA = 0;
    packed.talonB = 0;
  }

  copy(other: LoosePosition): void {
    this.packed.copy(other.packed);
    this.lockedA = other.lockedA;
    this.lockedB = other.lockedB;
    this.undecided = other.undecided;
  }

  isWon(): boolean {
    return this.packed.reserveSize === 0 && (this.isLinked || (this.lockedA | this.lockedB) === 0);
  }

  /** The lowest card of each of A's suits that is neither home nor able to go there at will. */
  nextA(): number {
    return firstMissing(this.packed.homeA | this.packed.talonA | this.undecided);
  }

  nextB(): number {
    return firstMissing(this.packed.homeB | this.packed.talonB);
  }

  /** A's cards that could go home from the columns if they were uncovered. */
  columnsDueA(): number {
    const { columnsA, homeA, talonA } = this.packed;
    return columnsA & reachOf(homeA | talonA | this.undecided);
  }

  columnsDueB(): number {
    const { columnsB, homeB, talonB } = this.packed;
    return (columnsB | this.undecided) & reachOf(homeB | talonB);
  }

  /** The kinds that could go to the columns, on a chain of loose cards if need be. */
  fitting(): number {
    const { packed } = this;
    if (packed.hasGap()) return EVERY_CARD;
    const loose = packed.kindsOf(packed.talonA | packed.talonB);
    let fits = heldBy(packed.freeKinds(), packed.wrap);
    for (let more = fits; more !== 0; fits |= more)
      more = heldBy(more & loose, packed.wrap) & ~fits;
    return fits;
  }

  /** A's cards in the front that turn up, and that could go home or are of these kinds. */
  readyA(front: number, kinds: number): number {
    const cards = this.lockedA & (this.packed.setup.frontA[front] as number);
    return this.turningUp(cards & (kinds | this.nextA()), 0);
  }

  readyB(front: number, kinds: number): number {
    const cards = this.lockedB & (this.packed.setup.frontB[front] as number);
    return this.turningUp(cards & (kinds | this.nextB()), WORD_B);
  }

  play(move: PackedMove): void {
    const { packed } = this;
    const card = move & CARD_OF_MOVE;
    const a = bitA(card);
    const b = bitB(card);
    if (((this.lockedA & a) | (this.lockedB & b)) !== 0) this.takeLocked(card);
    if (move >= HOME) this.sendHome(card);
    else {
      const twins = this.isLinked ? 0 : packed.talonA & packed.talonB;
      this.undecided = (this.undecided & ~b) | (twins & a);
      packed.columnsA |= a;
      packed.columnsB |= b;
      packed.talonA &= ~a;
      packed.talonB &= ~b;
    }
    packed.lift(a, b);
    if (this.isLinked) (packed as LinkedPosition).relink(move);
  }

  /** Makes the moves that cost nothing, and loosens what it can outside the front. */
  settle(front: number): void {
    const { packed } = this;
    do {
      if (packed.takesBack) this.loosenWhatCanReturn();
      else if (safeMovesAreSound(packed)) this.sendSafeCardsHome();
    } while (this.unlock(front));
    if (packed.offset === 0) return;
    const size = countBits(this.lockedA, this.lockedB);
    packed.offset = packed.setup.reach.offsetOf(Math.min(packed.offset, size), size);
  }

  private takeLocked(card: Code): void {
    this.lockedA &= ~bitA(card);
    this.lockedB &= ~bitB(card);
    this.packed.offset = this.packed.setup.placeOf(card, this.lockedA, this.lockedB) - 1;
  }

  /** A card takes with it the loose cards that must go first, and that decides their twins. */
  private sendHome(card: Code): void {
    const { packed, undecided } = this;
    const a = bitA(card);
    const b = bitB(card);
    const builtA = packed.columnsA ^ packed.headsA;
    const builtB = (packed.columnsB ^ packed.headsB) | undecided;
    const comesLoose = packed.takesBack && ((builtA & a) | (builtB & b)) !== 0;
    const goesA = comesLoose ? a : upTo(a, card);
    const goesB = comesLoose ? b : upTo(b, card);
    const decided = undecided & (goesA | goesB);
    const laidB = decided & ((goesA ^ a) | b);
    this.undecided ^= decided;
    packed.columnsA = (packed.columnsA ^ laidB) & ~a;
    packed.columnsB = (packed.columnsB ^ laidB) & ~b;
    packed.talonA |= laidB;
    packed.talonB ^= laidB;
    if (comesLoose) {
      packed.talonA |= a;
      packed.talonB |= b;
      if (!this.isLinked)
        this.undecide((a & builtB & this.columnsDueB()) | (b & builtA & this.columnsDueA()));
    } else {
      packed.homeA |= goesA;
      packed.homeB |= goesB;
      packed.talonA &= ~goesA;
      packed.talonB &= ~goesB;
    }
  }

  /** Twins that could trade places for ever, one built and one loose, count as either. */
  private undecide(kinds: number): void {
    const { packed } = this;
    this.undecided |= kinds;
    packed.columnsA |= kinds;
    packed.columnsB &= ~kinds;
    packed.talonA &= ~kinds;
    packed.talonB |= kinds;
  }

  private sendSafeCardsHome(): void {
    const { packed } = this;
    for (;;) {
      const { undecided } = this;
      const safeA = unneeded(packed.homeA, packed.homeB, packed);
      const safeB = unneeded(packed.homeB, packed.homeA, packed);
      const a = safeA & packed.talonA;
      const b = safeB & packed.talonB & ~undecided;
      if ((a | b) !== 0) {
        packed.homeA |= a;
        packed.homeB |= b;
        packed.talonA ^= a;
        packed.talonB ^= b;
        continue;
      }
      // An undecided card may be either twin, but one that cannot leave yet must not be decided.
      const laidB = packed.uncoverable(safeB & undecided, 0);
      const card = laidB !== 0 ? lastCard(0, laidB) : playableOf(packed, safeA, safeB);
      if (card === NO_CARD) return;
      this.play(HOME + card);
    }
  }

  /** Loosens the cards that could come back from home, and the built cards that could go there. */
  private loosenWhatCanReturn(): void {
    const { packed } = this;
    for (;;) {
      while ((packed.homeA | packed.homeB) !== 0) {
        const fits = this.fitting();
        const a = foundationTops(packed.homeA) & fits;
        const b = foundationTops(packed.homeB) & fits;
        if ((a | b) === 0) break;
        packed.talonA |= a;
        packed.talonB |= b;
        packed.homeA ^= a;
        packed.homeB ^= b;
      }
      let a = this.columnsDueA() & ~packed.headsA;
      let b = this.columnsDueB() & ~packed.headsB;
      if ((a | b) === 0) return;
      const free = packed.freeKinds();
      a &= this.isLinked ? packed.uncoverable(a, 0) : free;
      b &= this.isLinked ? packed.uncoverable(0, b) : free;
      if ((a | b) === 0) return;
      this.play(HOME + lastCard(a, b));
    }
  }

  /** Those of one word's locked cards that turning the stock brings up. `first` is the word's first code. */
  private turningUp(cards: number, first: Code): number {
    const { setup, offset } = this.packed;
    return cards && setup.turningUp(cards, first, this.lockedA, this.lockedB, offset, 1);
  }

  /** Loosens each locked card behind the front that turns up and could be played, and all after it. */
  private unlock(front: number): boolean {
    const { packed, lockedA, lockedB } = this;
    const { frontA, frontB, earlierA, earlierB } = packed.setup;
    let a = lockedA & ~(frontA[front] as number);
    let b = lockedB & ~(frontB[front] as number);
    if ((a | b) === 0) return false;
    const fits = this.fitting();
    a = this.turningUp(a & (fits | this.nextA()), 0);
    b = this.turningUp(b & (fits | this.nextB()), WORD_B);
    if ((a | b) === 0) return false;
    while ((a | b) !== 0) {
      const card = lastCard(a, b);
      this.lockedA &= earlierA[card] as number;
      this.lockedB &= earlierB[card] as number;
      a &= this.lockedA;
      b &= this.lockedB;
    }
    packed.talonA |= lockedA ^ this.lockedA;
    packed.talonB |= lockedB ^ this.lockedB;
    return true;
  }
}

/** In each lane, the unbroken row of cards from the base rank, and the card after it. */
function reachOf(cards: number): number {
  return cards ^ (cards + BASE_RANK);
}
