// The loose game is easier than the real one, so a loss in it is a loss in the real one:
//
// - It is won as soon as no card lies where it was dealt.
// - A card that goes up becomes loose, and a loose card can be played at any time.
// - So do the talon's cards. Taking one never shifts those before it, so the front of the talon
//   stays locked until one of its cards both turns up and could be played.
//
// It is also far smaller. A loose card loses nothing by waiting, so it goes to the columns only in a
// chain that the very next move makes use of.

import {
  append,
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  chainsTo,
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
  holdersOf,
  lastCard,
  NO_CARD,
} from '../../../search/card-sets.ts';
import type { LooseGame } from '../../../search/engine.ts';
import { LOST, type Memo, type Outcome, UNTOLD, WON } from '../../../search/memo.ts';
import { Columns, safeCards } from './columns.ts';
import { CARD_OF_ACTION, type PackedKlondike, UP } from './packed.ts';

/** The search recurses, and gives up below this depth. */
const DEEPEST = 120;
const MOST_MOVES = 40;

const MOVES = new Int32Array((DEEPEST + 1) * MOST_MOVES);

export class LooseKlondike extends Columns implements LooseGame {
  readonly forms = 1;
  readonly wait = 300;
  readonly wasteShare = 2;
  positions = 0;
  private limit = 0;
  private lockedA = 0;
  private lockedB = 0;
  private readonly real: PackedKlondike;

  constructor(real: PackedKlondike) {
    super(real.setup);
    this.real = real;
  }

  decide(budget: number, memo: Memo): Outcome {
    const { real } = this;
    this.dealtA = real.dealtA;
    this.dealtB = real.dealtB;
    this.shownA = real.shownA;
    this.shownB = real.shownB;
    this.lockFront(real);
    this.limit = this.positions + budget;
    return memo.conclude(0, this.search(0, memo));
  }

  /** Cards from the waste's top on start loose, unless it is in step: that covers all that this pass could turn up. */
  private lockFront({ talonA, talonB, talonSize, wasteSize }: PackedKlondike): void {
    const { reach, talon, earlierA, earlierB } = this.setup;
    this.lockedA = talonA;
    this.lockedB = talonB;
    if (reach.offsetOf(wasteSize, talonSize) === 0) return;
    for (let at = 0, place = 0; ; at++) {
      const card = talon[at] as Code;
      if (((talonA & bitA(card)) | (talonB & bitB(card))) === 0 || ++place < wasteSize) continue;
      this.lockedA &= earlierA[card] as number;
      this.lockedB &= earlierB[card] as number;
      return;
    }
  }

  private search(depth: number, memo: Memo): Outcome {
    while (this.loosen() || this.unlock());
    if ((this.dealtA | this.dealtB) === 0) return WON;
    const { shownA, shownB } = this;
    const unmovedA = this.dealtA | this.lockedA;
    const unmovedB = this.dealtB | this.lockedB;
    const at = memo.placeOf(unmovedA, unmovedB, shownA, shownB);
    const known = memo.read(at, unmovedA, unmovedB, shownA, shownB, 0, 0, 0);
    if (known !== UNTOLD) return known;
    // Twins can trade places for ever. A position met again adds nothing to this search.
    memo.write(at, unmovedA, unmovedB, shownA, shownB, 0, 0, 0, LOST);
    memo.assumed.push(at);
    const outcome = this.tryMoves(depth, NO_CARD, memo);
    if (outcome === WON) memo.write(at, unmovedA, unmovedB, shownA, shownB, 0, 0, 0, WON);
    return outcome;
  }

  /** `laid` is the loose card just laid, if any, which the next move must make use of. */
  private tryMoves(depth: number, laid: Code, memo: Memo): Outcome {
    if (this.positions >= this.limit || depth === DEEPEST) return UNTOLD;
    this.positions++;
    const { dealtA, dealtB, shownA, shownB, lockedA, lockedB } = this;
    const start = depth * MOST_MOVES;
    for (let index = start, end = this.listMoves(laid, start); index < end; index++) {
      const move = MOVES[index] as number;
      const card = move & CARD_OF_ACTION;
      const isLoose = ((shownA & bitA(card)) | (shownB & bitB(card))) === 0;
      const isHead = ((dealtA & bitA(card)) | (dealtB & bitB(card))) !== 0;
      const assumed = memo.assumed.length;
      this.shift(card, move < UP);
      const outcome = isLoose ? this.tryMoves(depth + 1, card, memo) : this.search(depth + 1, memo);
      if (outcome !== LOST) return outcome;
      // Nothing after a head's move leads back to before it, so those losses rest on no assumption.
      if (isHead) memo.conclude(assumed, LOST);
      this.dealtA = dealtA;
      this.dealtB = dealtB;
      this.shownA = shownA;
      this.shownB = shownB;
      this.lockedA = lockedA;
      this.lockedB = lockedB;
    }
    return LOST;
  }

  private listMoves(laid: Code, start: number): number {
    const { shownA, shownB } = this;
    const looseA = this.looseA();
    const looseB = this.looseB();
    const headsA = shownA & this.dealtA;
    const headsB = shownB & this.dealtB;
    const free = this.freeKinds();
    const usable = laid === NO_CARD ? free : 1 << laid;
    const fits = laid === NO_CARD ? this.fitting(free) : heldBy(usable, 0);
    const nextA = firstMissing(looseA) & shownA;
    const nextB = firstMissing(looseB) & shownB;

    let end = append(MOVES, start, nextA & usable, nextB & usable, UP);
    end = append(MOVES, end, headsA & fits, headsB & fits, 0);
    // A chain ends in a holder for a head, or in a twin for a card that waits to go up.
    const ends = holdersOf(headsA | headsB, 0) | nextA | nextB;
    const links = fits & chainsTo(ends, (looseA | looseB) & ~free);
    return append(MOVES, end, looseA & links, looseB & links, 0);
  }

  /** Sends up a built card, since it can come back, or a head that no card needs. */
  private loosen(): boolean {
    const looseA = this.looseA();
    const looseB = this.looseB();
    let a = firstMissing(looseA) & this.shownA;
    let b = firstMissing(looseB) & this.shownB;
    if ((a | b) === 0) return false;
    // Adding 1 to a lane clears its lowest unbroken row of cards, which are those that could be up.
    const upA = looseA & ~(looseA + BASE_RANK);
    const upB = looseB & ~(looseB + BASE_RANK);
    const free = this.freeKinds();
    a &= free & (~this.dealtA | safeCards(upA, upB));
    b &= free & (~this.dealtB | safeCards(upB, upA));
    if ((a | b) === 0) return false;
    this.shift(lastCard(a, b), false);
    return true;
  }

  /** Loosens each locked card that turns up and could be played, and all after it. */
  private unlock(): boolean {
    let { lockedA, lockedB } = this;
    if ((lockedA | lockedB) === 0) return false;
    const { earlierA, earlierB, reach } = this.setup;
    const looseA = this.looseA();
    const looseB = this.looseB();
    let fits = this.fitting(this.freeKinds());
    for (let more = fits; more !== 0; fits |= more)
      more = heldBy(more & (looseA | looseB), 0) & ~fits;

    let a = lockedA & (fits | firstMissing(looseA));
    let b = lockedB & (fits | firstMissing(looseB));
    while ((a | b) !== 0) {
      const card = lastCard(a, b);
      const beforeA = lockedA & (earlierA[card] as number);
      const beforeB = lockedB & (earlierB[card] as number);
      const isLast = (beforeA | bitA(card)) === lockedA && (beforeB | bitB(card)) === lockedB;
      if (isLast || reach.stopsAt(countBits(beforeA, beforeB) + 1, 0)) {
        lockedA = beforeA;
        lockedB = beforeB;
      }
      a &= lockedA & ~bitA(card);
      b &= lockedB & ~bitB(card);
    }
    if (lockedA === this.lockedA && lockedB === this.lockedB) return false;
    this.lockedA = lockedA;
    this.lockedB = lockedB;
    return true;
  }

  private looseA(): number {
    return EVERY_CARD ^ (this.dealtA | this.shownA | this.lockedA);
  }

  private looseB(): number {
    return EVERY_CARD ^ (this.dealtB | this.shownB | this.lockedB);
  }
}
