// The loose game forgets which column a card is in. So a card may go on a holder that it is carrying,
// and twins can always trade what is built on them. A loss in it is a loss in the real game, and it
// has far fewer positions: only which cards are up, and which are strays, still lying as they were dealt.

import {
  append,
  bitA,
  bitB,
  type Code,
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
  holdersOf,
  KINGS,
  lastCard,
  NO_CARD,
  surplusKinds,
} from '../../../search/card-sets.ts';
import type { LooseGame } from '../../../search/engine.ts';
import { COVERS, LOWEST_CARD, liesOn, TOPS } from '../../../search/linked-piles.ts';
import { LOST, type Memo, type Outcome, UNTOLD, WON } from '../../../search/memo.ts';

const COLUMNS = 7;
const UP = 64;
/** Each card moves at most twice. */
const DEEPEST = 104;
const MOST_MOVES = 56;

const MOVES = new Int32Array((DEEPEST + 1) * MOST_MOVES);

/** From a card of the linked piles to one of a set. */
const codeOf = (card: number): Code => ((card & 3) << 4) + (card >> 2) - 1;

export class LooseYukon implements LooseGame {
  readonly forms = 1;
  readonly wait = 300;
  readonly wasteShare = 2;
  positions = 0;
  private limit = 0;
  private strayA = 0;
  private strayB = 0;
  private homeA = 0;
  private homeB = 0;
  /** The cards that lie under a stray. */
  private coveredA = 0;
  private coveredB = 0;
  // These three stay the same through a search.
  private readonly beneath = new Int8Array(64);
  private faceDownA = 0;
  private faceDownB = 0;
  /** The strays that start a column. */
  private basesA = 0;
  private basesB = 0;
  private readonly bytes: Uint8Array;

  /** It plays on from whatever these linked piles hold at the time. */
  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  decide(budget: number, memo: Memo): Outcome {
    this.read();
    this.limit = this.positions + budget;
    return this.search(0, memo);
  }

  /** A test that needs no search. */
  isPlainlyLost(): boolean {
    this.read();
    return this.isDeadlocked(this.settle());
  }

  private read(): void {
    const { bytes } = this;
    this.homeA = this.homeB = EVERY_CARD;
    this.strayA = this.strayB = this.coveredA = this.coveredB = 0;
    this.faceDownA = this.faceDownB = this.basesA = this.basesB = 0;
    for (let column = 0; column < COLUMNS; column++) {
      for (
        let card = bytes[TOPS + column] as number;
        card >= LOWEST_CARD;
        card = (bytes[card] as number) & ~COVERS
      )
        this.add(card, bytes[card] as number);
    }
  }

  private add(card: number, link: number): void {
    const code = codeOf(card);
    const a = bitA(code);
    const b = bitB(code);
    this.homeA ^= a;
    this.homeB ^= b;
    if (link === 0 ? ((a | b) & KINGS) !== 0 : liesOn(card, link)) return;
    this.strayA |= a;
    this.strayB |= b;
    const under = link === 0 ? NO_CARD : codeOf(link & ~COVERS);
    this.beneath[code] = under;
    if (under === NO_CARD) {
      this.basesA |= a;
      this.basesB |= b;
      return;
    }
    this.coveredA |= bitA(under);
    this.coveredB |= bitB(under);
    if (link < COVERS) return;
    this.faceDownA |= bitA(under);
    this.faceDownB |= bitB(under);
  }

  private search(depth: number, memo: Memo): Outcome {
    const free = this.settle();
    const { strayA, strayB, homeA, homeB, coveredA, coveredB } = this;
    if ((strayA | strayB) === 0) return WON;
    const at = memo.placeOf(strayA, strayB, homeA, homeB);
    const known = memo.read(at, strayA, strayB, homeA, homeB, 0, 0, 0);
    if (known !== UNTOLD) return known;
    if (this.positions >= this.limit) return UNTOLD;
    this.positions++;
    if (this.isDeadlocked(free)) return LOST;

    const start = depth * MOST_MOVES;
    let outcome: Outcome = LOST;
    for (
      let index = start, end = this.listMoves(free, start);
      index < end && outcome === LOST;
      index++
    ) {
      this.play(MOVES[index] as number);
      outcome = this.search(depth + 1, memo);
      this.strayA = strayA;
      this.strayB = strayB;
      this.homeA = homeA;
      this.homeB = homeB;
      this.coveredA = coveredA;
      this.coveredB = coveredB;
    }
    if (outcome !== UNTOLD) memo.write(at, strayA, strayB, homeA, homeB, 0, 0, 0, outcome);
    return outcome;
  }

  /** Sends up each card whose two followers are up. Returns the kinds that are then free. */
  private settle(): number {
    for (;;) {
      const { strayA, strayB, homeA, homeB } = this;
      const bareA = EVERY_CARD & ~(homeA | this.coveredA);
      const bareB = EVERY_CARD & ~(homeB | this.coveredB);
      const takenA = holdersOf(EVERY_CARD & ~(homeA | strayA), 0);
      const takenB = holdersOf(EVERY_CARD & ~(homeB | strayB), 0);
      const free = surplusKinds(bareA, bareB, takenA, takenB, false);
      const spare = free & ~holdersOf(EVERY_CARD & ~(homeA & homeB), 0);
      const a = firstMissing(homeA) & bareA & spare;
      const b = firstMissing(homeB) & bareB & spare;
      if ((a | b) === 0) return free;
      this.play(UP + lastCard(a, b));
    }
  }

  /**
   * Suppose that a kind, once free, stays free, and that one gap takes every King. Then no move does
   * harm, so making all that can be made shows the most that play could reach.
   */
  private isDeadlocked(freeNow: number): boolean {
    let { strayA, strayB, homeA, homeB, coveredA, coveredB } = this;
    const builtA = EVERY_CARD & ~(homeA | strayA);
    const builtB = EVERY_CARD & ~(homeB | strayB);
    let free = freeNow;
    let kings = this.hasGap() ? KINGS : 0;
    while ((strayA | strayB) !== 0) {
      const fits = heldBy(free, 0) | kings;
      const upA = firstMissing(homeA) & ~coveredA & free;
      const upB = firstMissing(homeB) & ~coveredB & free;
      let a = strayA & (upA | (fits & ~(this.faceDownA & coveredA)));
      let b = strayB & (upB | (fits & ~(this.faceDownB & coveredB)));
      if ((upA | upB | a | b) === 0) return true;
      const unbuilt = (upA & builtA) | (upB & builtB);
      free |= holdersOf(unbuilt, 0);
      if ((unbuilt & KINGS) !== 0) kings = KINGS;
      homeA |= upA;
      homeB |= upB;
      strayA ^= a;
      strayB ^= b;
      while ((a | b) !== 0) {
        const card = lastCard(a, b);
        const under = this.beneath[card] as Code;
        a &= ~bitA(card);
        b &= ~bitB(card);
        if (under === NO_CARD) {
          kings = KINGS;
        } else {
          coveredA ^= bitA(under);
          coveredB ^= bitB(under);
          free |= 1 << under;
        }
      }
    }
    return false;
  }

  /** Each column starts with a stray, or with a King, which then counts as built. */
  private hasGap(): boolean {
    const { strayA, strayB } = this;
    const firstA = (strayA & this.basesA) | (KINGS & ~(this.homeA | strayA));
    const firstB = (strayB & this.basesB) | (KINGS & ~(this.homeB | strayB));
    return countBits(firstA, firstB) < COLUMNS;
  }

  private listMoves(free: number, start: number): number {
    const { strayA, strayB, homeA, homeB, coveredA, coveredB } = this;
    const fits = heldBy(free, 0) | (this.hasGap() ? KINGS : 0);
    const moversA = strayA & ~(this.faceDownA & coveredA);
    const moversB = strayB & ~(this.faceDownB & coveredB);
    const end = append(MOVES, start, moversA & fits, moversB & fits, 0);
    const upA = firstMissing(homeA) & ~coveredA & free;
    return append(MOVES, end, upA, firstMissing(homeB) & ~coveredB & free, UP);
  }

  private play(move: number): void {
    const card = move & 63;
    const a = bitA(card);
    const b = bitB(card);
    if (move >= UP) {
      this.homeA |= a;
      this.homeB |= b;
    }
    if (((this.strayA & a) | (this.strayB & b)) === 0) return;
    this.strayA ^= a;
    this.strayB ^= b;
    const under = this.beneath[card] as Code;
    if (under === NO_CARD) return;
    this.coveredA ^= bitA(under);
    this.coveredB ^= bitB(under);
  }
}
