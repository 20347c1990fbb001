import { FOUNDATIONS, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { redealsLeft } from '../../../rules/stock.ts';
import {
  append,
  BASE_RANK,
  bitA,
  bitB,
  type Code,
  countBits,
  EVERY_CARD,
  firstMissing,
  foundationTops,
  heldBy,
  holdersOf,
  inEither,
  setOf,
  surplusCards,
  surplusKinds,
  WORD_B,
} from '../../../search/card-sets.ts';
import type { Packed } from '../../../search/transposition-table.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import type { Setup } from './setup.ts';
import { codesIn } from './setup.ts';

/** A card's code, plus where it goes. */
export type PackedMove = number;
export const CARD_OF_MOVE = 63;
/** To its foundation. With less added it goes to the columns: linked-position.ts says to which. */
export const HOME = 512;

/** No position has more: every card to a gap, four to each other column, and four to the foundations. */
export const MOST_MOVES = 72;

/** The moves that a search may make. */
export interface Variant {
  readonly buildsOnBaseRank: boolean;
  readonly takesBack: boolean;
}

/** More cards than any reserve holds. */
const ANY_RESERVE = 64;
export const KEY_WORDS = 4;

/**
 * A position with all that does not matter left out; see "The packed position" in docs/developers/solver.md.
 * Tails move freely between cards of one kind, so the columns are only the set of cards in them
 * and the set of heads, the cards that start them. Once a gap takes any card, a run can be split
 * off and joined again at will, and then the heads are left out too.
 */
export class PackedPosition implements Packed {
  readonly keyWords: number = KEY_WORDS;
  readonly width: number = KEY_WORDS + 1;
  columnsA = 0;
  columnsB = 0;
  headsA = 0;
  headsB = 0;
  /** The cards on the foundations. */
  homeA = 0;
  homeB = 0;
  /** The cards in the waste and the stock. */
  talonA = 0;
  talonB = 0;
  talonSize = 0;
  reserveSize = 0;
  /** The reserve's top card, as a set. */
  topA = 0;
  topB = 0;
  /** With endless passes, this counts only towards how many turns a line takes. */
  wasteSize = 0;
  /** How many are left. With endless passes it stays at 1. */
  redeals = 1;
  /** The waste's size, or 0 when turning reaches just what it does from a fresh pass. */
  offset = 0;

  readonly setup: Setup;
  /** Whether a kind is all four cards of a rank. In suit too, where kinds are only a rough guide. */
  readonly anySuit: boolean;
  readonly inSuit: boolean;
  readonly takesBack: boolean;
  /** For `holdersOf` and `heldBy`. */
  readonly wrap: number;
  /** The heads are left out once the reserve is this small. */
  protected headlessAt: number;
  protected fillsGaps: boolean;

  constructor(setup: Setup, variant: Variant) {
    this.setup = setup;
    this.anySuit = setup.spec.build !== 'colours';
    this.inSuit = setup.spec.build === 'suit';
    this.fillsGaps = setup.spec.gaps !== 'free';
    this.headlessAt = this.fillsGaps ? 0 : ANY_RESERVE;
    this.takesBack = variant.takesBack;
    this.wrap = variant.buildsOnBaseRank ? BASE_RANK : 0;
  }

  /** Packs the position that the setup was made from. */
  pack(position: CanfieldPosition): this {
    [this.homeA, this.homeB] = setOf(codesIn(position, ...FOUNDATIONS));
    [this.columnsA, this.columnsB] = setOf(codesIn(position, ...COLUMNS));
    const heads = COLUMNS.map((pile) => codesIn(position, pile)[0]);
    [this.headsA, this.headsB] = setOf(heads.filter((head) => head !== undefined));
    this.restore(cardsIn(position, RESERVE).length);
    for (const pile of COLUMNS) if (cardsIn(position, pile).length === 0) this.fillGap();
    this.setWasteSize(cardsIn(position, WASTE).length);
    if (this.setup.limitsPasses) this.redeals = redealsLeft(position, this.setup.spec);
    return this;
  }

  copy(other: PackedPosition): this {
    this.columnsA = other.columnsA;
    this.columnsB = other.columnsB;
    this.headsA = other.headsA;
    this.headsB = other.headsB;
    this.homeA = other.homeA;
    this.homeB = other.homeB;
    this.talonA = other.talonA;
    this.talonB = other.talonB;
    this.talonSize = other.talonSize;
    this.reserveSize = other.reserveSize;
    this.topA = other.topA;
    this.topB = other.topB;
    this.wasteSize = other.wasteSize;
    this.offset = other.offset;
    this.redeals = other.redeals;
    return this;
  }

  /**
   * The key is exact for all but the stock's turning. It marks the heads among the columns' cards, and
   * the foundations' among the others. The reserve and the talon hold the rest.
   */
  save(words: Int32Array, at: number): void {
    words[at] = this.columnsA;
    words[at + 1] = this.columnsB;
    words[at + 2] = this.headsA | this.homeA;
    words[at + 3] = this.headsB | this.homeB;
    words[at + this.keyWords] =
      this.wasteSize | (this.redeals << 6) | (this.offset << 8) | (this.reserveSize << 14);
  }

  load(words: Int32Array, at: number): void {
    const markedA = words[at + 2] as number;
    const markedB = words[at + 3] as number;
    const details = words[at + this.keyWords] as number;
    this.columnsA = words[at] as number;
    this.columnsB = words[at + 1] as number;
    this.headsA = markedA & this.columnsA;
    this.headsB = markedB & this.columnsB;
    this.homeA = markedA ^ this.headsA;
    this.homeB = markedB ^ this.headsB;
    this.wasteSize = details & 63;
    this.redeals = (details >> 6) & 3;
    this.offset = (details >> 8) & 63;
    this.restore(details >> 14);
  }

  isCoveredBy(words: Int32Array, at: number, mayTurn = true): boolean {
    const saved = words[at + this.keyWords] as number;
    return this.setup.followsFrom(saved, this.wasteSize, this.redeals, this.talonSize, mayTurn);
  }

  /** The kinds of a set's cards. Where suits do not matter, a kind lies in both lanes. */
  kindsOf(word: number): number {
    return this.anySuit ? inEither(word) : word;
  }

  /** Whether the card is on a foundation, so that a move of it takes it back. */
  isHome(card: Code): boolean {
    return ((this.homeA & bitA(card)) | (this.homeB & bitB(card))) !== 0;
  }

  /** How often the stock is pressed to bring up a card that can be played: never, unless it is in the talon. */
  turnsTo(card: Code): number {
    return this.setup.turnsTo(card, this.talonA, this.talonB, this.wasteSize);
  }

  isWon(): boolean {
    return (this.homeA & this.homeB) === EVERY_CARD;
  }

  /** Sets the reserve's size, and the fields that follow from it and the other piles. */
  restore(reserveSize: number): void {
    this.setReserveSize(reserveSize);
    this.talonA = this.setup.talonA & ~(this.columnsA | this.homeA);
    this.talonB = this.setup.talonB & ~(this.columnsB | this.homeB);
    this.talonSize = countBits(this.talonA, this.talonB);
  }

  /** How many cards come before this one in the talon. */
  talonIndex(card: Code): number {
    return this.setup.placeOf(card, this.talonA, this.talonB) - 1;
  }

  /** Whether turning the stock brings up the card at an index of the talon. */
  turnsUp(index: number, mayRedeal = this.redeals > 0): boolean {
    return this.setup.reach.turnsUp(index + 1, this.wasteSize, this.talonSize, mayRedeal);
  }

  /** Writes the position's moves into `moves` and returns how many there are. */
  listMoves(moves: Int32Array): number {
    const hasGap = this.hasGap();
    const free = hasGap ? EVERY_CARD : this.freeKinds();
    const fits = hasGap ? EVERY_CARD : heldBy(free, this.wrap);
    const nextA = firstMissing(this.homeA);
    const nextB = firstMissing(this.homeB);
    const readyA = this.topA | this.turningUp(this.talonA & (nextA | fits), 0);
    const readyB = this.topB | this.turningUp(this.talonB & (nextB | fits), WORD_B);

    let buildsA = (readyA | this.headsA) & fits;
    let buildsB = (readyB | this.headsB) & fits;
    if (this.takesBack) {
      buildsA |= foundationTops(this.homeA) & fits;
      buildsB |= foundationTops(this.homeB) & fits;
    }
    const count = append(moves, 0, buildsA, buildsB, 0);
    const goesHomeA = (readyA | (this.columnsA & free)) & nextA;
    const goesHomeB = (readyB | (this.columnsB & free)) & nextB;
    return append(moves, count, goesHomeA, goesHomeB, HOME);
  }

  /** Those of one word's talon cards that turning the stock brings up. `first` is the word's first code. */
  protected turningUp(cards: number, first: Code): number {
    const { setup, talonA, talonB, wasteSize, redeals } = this;
    return cards && setup.turningUp(cards, first, talonA, talonB, wasteSize, redeals);
  }

  /** Those cards of a set that are in the columns and can be uncovered. One of the two words must be 0. */
  uncoverable(a: number, b: number): number {
    const cards = (a & this.columnsA) | (b & this.columnsB);
    const free = cards && cards & this.freeKinds();
    return free !== cards && this.hasGap() ? cards : free;
  }

  /** The kinds with more cards in the columns than are built on them: any one can be uncovered. */
  freeKinds(): number {
    return surplusKinds(
      this.columnsA,
      this.columnsB,
      holdersOf(this.columnsA ^ this.headsA, this.wrap),
      holdersOf(this.columnsB ^ this.headsB, this.wrap),
      this.anySuit,
    );
  }

  /** Whether joining runs can leave a column empty, for any card to use. */
  hasGap(): boolean {
    return this.reserveSize <= this.headlessAt && this.runsNeeded() < COLUMNS.length;
  }

  /** The fewest columns that could hold the columns' cards: one for each card without a holder. */
  runsNeeded(): number {
    const { columnsA, columnsB, wrap } = this;
    const wantedA = holdersOf(columnsA, BASE_RANK);
    const wantedB = holdersOf(columnsB, BASE_RANK);
    const holders = ~BASE_RANK | wrap;
    return surplusCards(wantedA, wantedB, columnsA & holders, columnsB & holders, this.anySuit);
  }

  /** Plays a legal move, and the fill that follows it. */
  play(move: PackedMove): void {
    const card = move & CARD_OF_MOVE;
    const a = bitA(card);
    const b = bitB(card);
    if (move >= HOME) {
      this.homeA |= a;
      this.homeB |= b;
      this.columnsA &= ~a;
      this.columnsB &= ~b;
    } else {
      this.homeA &= ~a;
      this.homeB &= ~b;
      this.columnsA |= a;
      this.columnsB |= b;
    }
    if (((this.talonA & a) | (this.talonB & b)) !== 0) {
      this.talonA ^= a;
      this.talonB ^= b;
      const index = this.talonIndex(card);
      if (this.setup.limitsPasses && !this.turnsUp(index, false)) this.redeals--;
      this.talonSize--;
      this.setWasteSize(index);
    } else {
      this.lift(a, b);
    }
  }

  /** Does what follows when this card, given as a set, leaves the reserve or its place as a head. */
  lift(a: number, b: number): void {
    if (((this.headsA & a) | (this.headsB & b)) !== 0) {
      this.headsA ^= a;
      this.headsB ^= b;
      this.fillGap();
    } else if (((this.topA & a) | (this.topB & b)) !== 0) {
      this.setReserveSize(this.reserveSize - 1);
    }
  }

  /** Waiting gains nothing: what a card can do from the reserve it can do from its own column. */
  private fillGap(): void {
    if (this.reserveSize === 0 || !this.fillsGaps) return;
    this.columnsA |= this.topA;
    this.columnsB |= this.topB;
    this.headsA |= this.topA;
    this.headsB |= this.topB;
    this.setReserveSize(this.reserveSize - 1);
  }

  private setReserveSize(size: number): void {
    this.reserveSize = size;
    this.topA = this.setup.reserveTopA[size] as number;
    this.topB = this.setup.reserveTopB[size] as number;
    if (size > this.headlessAt) return;
    this.headsA = 0;
    this.headsB = 0;
  }

  setWasteSize(size: number): void {
    this.wasteSize = size;
    this.offset = this.setup.reach.offsetOf(size, this.talonSize);
  }
}
