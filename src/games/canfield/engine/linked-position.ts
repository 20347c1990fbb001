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
  heightIn,
  heldBy,
  holdersOf,
  inEither,
  LANE_WIDTH,
  laneOf,
  lastCard,
  NO_CARD,
  otherColour,
  WORD_B,
} from '../../../search/card-sets.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import type { Spec } from '../spec.ts';
import {
  CARD_OF_MOVE,
  HOME,
  KEY_WORDS,
  type PackedMove,
  PackedPosition,
  type Variant,
} from './packed-position.ts';
import type { Setup } from './setup.ts';
import { codesIn } from './setup.ts';

/** Added to a move for each lane, from 1, up to that of the card that it goes on. With none it goes to a gap. */
const ONTO_LANE = CARD_OF_MOVE + 1;
const RANKS = 13;
const NOT_FOUND = -1;

/**
 * A packed position that also knows which card lies on which, for the rules under which tails cannot
 * be traded: where part of a column may not move, or no two cards are alike for building.
 */
export class LinkedPosition extends PackedPosition {
  override readonly keyWords: number = KEY_WORDS + 4;
  override readonly width: number = KEY_WORDS + 5;
  /** The built cards that lie on a red one, and those that lie on one of word B. */
  private onRedA = 0;
  private onRedB = 0;
  onWordBA = 0;
  onWordBB = 0;
  /** The cards on top of the columns. Most positions are never asked for them, so they wait for `findEnds`. */
  private endsA = NOT_FOUND;
  private endsB = 0;

  /** An exact position fills no gap that the rules leave to the player. */
  constructor(setup: Setup, variant: Variant, isExact = false) {
    super(setup, variant);
    if (isExact) this.fillsGaps = setup.spec.gaps === 'fill';
    this.headlessAt = -1;
  }

  override pack(position: CanfieldPosition): this {
    for (const cards of COLUMNS.map((pile) => codesIn(position, pile))) {
      for (const [index, card] of cards.slice(1).entries())
        this.link(card, laneOf(cards[index] as Code));
    }
    return super.pack(position);
  }

  override copy(other: PackedPosition): this {
    const { onRedA, onRedB, onWordBA, onWordBB, endsA, endsB } = other as LinkedPosition;
    this.onRedA = onRedA;
    this.onRedB = onRedB;
    this.onWordBA = onWordBA;
    this.onWordBB = onWordBB;
    this.endsA = endsA;
    this.endsB = endsB;
    return super.copy(other);
  }

  override save(words: Int32Array, at: number): void {
    super.save(words, at);
    words[at + KEY_WORDS] = this.onRedA;
    words[at + KEY_WORDS + 1] = this.onRedB;
    words[at + KEY_WORDS + 2] = this.onWordBA;
    words[at + KEY_WORDS + 3] = this.onWordBB;
  }

  override load(words: Int32Array, at: number): void {
    this.onRedA = words[at + KEY_WORDS] as number;
    this.onRedB = words[at + KEY_WORDS + 1] as number;
    this.onWordBA = words[at + KEY_WORDS + 2] as number;
    this.onWordBB = words[at + KEY_WORDS + 3] as number;
    this.endsA = NOT_FOUND;
    super.load(words, at);
  }

  override freeKinds(): number {
    this.findEnds();
    return this.kindsOf(this.endsA | this.endsB);
  }

  override uncoverable(a: number, b: number): number {
    this.findEnds();
    return (a & this.endsA) | (b & this.endsB);
  }

  override hasGap(): boolean {
    return this.runsNeeded() < COLUMNS.length;
  }

  override runsNeeded(): number {
    return countBits(this.headsA, this.headsB);
  }

  override listMoves(moves: Int32Array): number {
    this.findEnds();
    const { headsA, headsB, endsA, endsB } = this;
    const mayMove = this.setup.spec.move;
    const hasGap = this.hasGap();
    const fits = hasGap ? EVERY_CARD : heldBy(this.freeKinds(), this.wrap);
    const nextA = firstMissing(this.homeA);
    const nextB = firstMissing(this.homeB);
    const readyA = this.topA | this.turningUp(this.talonA & (nextA | fits), 0);
    const readyB = this.topB | this.turningUp(this.talonB & (nextB | fits), WORD_B);

    let moversA = readyA | headsA | (this.takesBack ? foundationTops(this.homeA) : 0);
    let moversB = readyB | headsB | (this.takesBack ? foundationTops(this.homeB) : 0);
    if (mayMove !== 'columns') {
      moversA |= mayMove === 'top' ? endsA : this.columnsA;
      moversB |= mayMove === 'top' ? endsB : this.columnsB;
    }

    const isReserved = this.reserveSize > 0 && this.setup.spec.gaps !== 'free';
    const fillersA = isReserved ? this.topA : moversA & ~headsA;
    const fillersB = isReserved ? this.topB : moversB & ~headsB;
    const toGap = hasGap ? append(moves, 0, fillersA, fillersB, 0) : 0;
    const count = this.appendBuilds(moves, toGap, moversA, moversB, NO_CARD);
    return append(moves, count, (readyA | endsA) & nextA, (readyB | endsB) & nextB, HOME);
  }

  /** Appends the moves of these cards onto one column's end, or onto any, and returns the new count. */
  appendBuilds(
    moves: Int32Array,
    start: number,
    moversA: number,
    moversB: number,
    onto: Code,
  ): number {
    this.findEnds();
    let count = start;
    let a = onto === NO_CARD ? this.endsA : bitA(onto);
    let b = onto === NO_CARD ? this.endsB : bitB(onto);
    while ((a | b) !== 0) {
      const end = lastCard(a, b);
      a ^= bitA(end);
      b ^= bitB(end);
      const heldA = this.inSuit ? otherColour(bitA(end)) : this.kindsOf(1 << end);
      const heldB = this.inSuit ? otherColour(bitB(end)) : heldA;
      let fitA = moversA & heldBy(heldA, this.wrap);
      let fitB = moversB & heldBy(heldB, this.wrap);
      // A column that has wrapped round can seem to fit on its own end.
      if (((fitA & this.columnsA) | (fitB & this.columnsB)) !== 0) {
        for (let card = this.under(end); card !== NO_CARD; card = this.under(card)) {
          fitA &= ~bitA(card);
          fitB &= ~bitB(card);
        }
      }
      count = append(moves, count, fitA, fitB, ONTO_LANE * (laneOf(end) + 1));
    }
    return count;
  }

  override play(move: PackedMove): void {
    super.play(move);
    this.relink(move);
  }

  /** Brings the links into step with a move that the sets of cards have followed. */
  relink(move: PackedMove): void {
    const card = move & CARD_OF_MOVE;
    const holder = holderIn(move);
    this.link(card, holder === NO_CARD ? 0 : laneOf(holder));
    if (move === card) {
      this.headsA |= bitA(card);
      this.headsB |= bitB(card);
    }
    this.endsA = NOT_FOUND;
  }

  /** A card that lies on none has the links of lane 0, so that each position has one key. */
  private link(card: Code, lane: number): void {
    const a = bitA(card);
    const b = bitB(card);
    const isRed = -(lane & 1);
    const isInB = -(lane >> 1);
    this.onRedA = (this.onRedA & ~a) | (a & isRed);
    this.onRedB = (this.onRedB & ~b) | (b & isRed);
    this.onWordBA = (this.onWordBA & ~a) | (a & isInB);
    this.onWordBB = (this.onWordBB & ~b) | (b & isInB);
  }

  /** NO_CARD for a head. */
  private under(card: Code): Code {
    const a = bitA(card);
    const b = bitB(card);
    if (((this.headsA & a) | (this.headsB & b)) !== 0) return NO_CARD;
    const isRed = ((this.onRedA & a) | (this.onRedB & b)) !== 0;
    const isInB = ((this.onWordBA & a) | (this.onWordBB & b)) !== 0;
    return nextHeightIn(Number(isRed) + 2 * Number(isInB), card);
  }

  private findEnds(): void {
    if (this.endsA !== NOT_FOUND) return;
    const builtA = this.columnsA ^ this.headsA;
    const builtB = this.columnsB ^ this.headsB;
    this.endsA =
      this.columnsA & ~this.holdersAmong(builtA & ~this.onWordBA, builtB & ~this.onWordBB);
    this.endsB = this.columnsB & ~this.holdersAmong(this.onWordBA, this.onWordBB);
  }

  /** The cards that a set's cards lie on, given that they are all in one word. */
  private holdersAmong(a: number, b: number): number {
    const red = inEither((a & this.onRedA) | (b & this.onRedB));
    const black = inEither((a & ~this.onRedA) | (b & ~this.onRedB));
    // `holdersOf` swaps the lanes.
    return holdersOf((black << LANE_WIDTH) | (red >>> LANE_WIDTH), BASE_RANK);
  }
}

/** The card that a move builds on, if it names one. */
export function holderIn(move: PackedMove): Code {
  const isNamed = move >= ONTO_LANE && move < HOME;
  return isNamed ? nextHeightIn(Math.floor(move / ONTO_LANE) - 1, move & CARD_OF_MOVE) : NO_CARD;
}

function nextHeightIn(lane: number, card: Code): Code {
  return lane * LANE_WIDTH + ((heightIn(card) + 1) % RANKS);
}

export function tradesTails({ build, move }: Spec): boolean {
  return move === 'runs' && build !== 'suit';
}

/** An empty position of the kind that the setup's rules need. */
export function newPacked(setup: Setup, variant: Variant): PackedPosition {
  return tradesTails(setup.spec)
    ? new PackedPosition(setup, variant)
    : new LinkedPosition(setup, variant);
}
