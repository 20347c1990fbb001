import { CARDS_PER_DRAW } from '../../games/canfield/position.ts';
import { scramble } from '../random.ts';
import {
  ALL_KINDS,
  BASE_KINDS,
  type Code,
  firstBit,
  kindsAbove,
  kindsBelow,
  kindsWithMore,
  lastUp,
  otherColour,
  ranksWithMore,
  secondBit,
} from './card-sets.ts';

/** What stays the same throughout a search. */
export interface Setting {
  readonly alternateColours: boolean;
  readonly buildsOnBaseRank: boolean;
  readonly allowsTakeBack: boolean;
  /**
   * The talon is the waste from its bottom card, then the stock from its top card. For each code,
   * these are the words of the set of cards that come before it.
   */
  readonly before1: Int32Array;
  readonly before2: Int32Array;
  /** From bottom to top. Below the top card, the order is a guess. */
  readonly reserve: readonly Code[];
}

/**
 * A position as the fair player thinks of it. Tails can be swapped between cards of a kind, so it
 * is enough to know which cards are in the columns and which of them head one. Fields that end in
 * 1 and 2 are the two words of a set of cards.
 */
export class Sketch {
  placed1 = 0;
  placed2 = 0;
  heads1 = 0;
  heads2 = 0;
  up1 = 0;
  up2 = 0;
  /** The cards that are still in the stock or the waste. */
  talon1 = 0;
  talon2 = 0;
  /** The cards that cannot be taken back until one leaves the reserve or the talon. */
  crossed1 = 0;
  crossed2 = 0;
  /** The size of the waste, or 0 if turning the stock comes back to this size on every pass. */
  waste = 0;
  talonSize = 0;
  reserveSize = 0;
  cardsUp = 0;
  columns = 0;
  /** Which of a search's starts this came from, and after how many moves. */
  origin = 0;
  depth = 0;

  copy(from: Sketch): this {
    this.placed1 = from.placed1;
    this.placed2 = from.placed2;
    this.heads1 = from.heads1;
    this.heads2 = from.heads2;
    this.up1 = from.up1;
    this.up2 = from.up2;
    this.talon1 = from.talon1;
    this.talon2 = from.talon2;
    this.crossed1 = from.crossed1;
    this.crossed2 = from.crossed2;
    this.waste = from.waste;
    this.talonSize = from.talonSize;
    this.reserveSize = from.reserveSize;
    this.cardsUp = from.cardsUp;
    this.columns = from.columns;
    this.origin = from.origin;
    this.depth = from.depth;
    return this;
  }

  /** The kinds that have a card at the end of a column, or can have after a swap of tails. */
  freeKinds({ alternateColours }: Setting): number {
    const covered1 = kindsAbove(this.placed1 & ~this.heads1);
    const covered2 = kindsAbove(this.placed2 & ~this.heads2);
    return alternateColours
      ? kindsWithMore(this.placed1, this.placed2, covered1, covered2)
      : ranksWithMore(this.placed1, this.placed2, covered1, covered2);
  }

  /** The kinds of which no card is built on another. Once there are none, the runs form a ring. */
  unbuiltKinds({ alternateColours }: Setting): number {
    const built = (this.placed1 & ~this.heads1) | (this.placed2 & ~this.heads2);
    return ALL_KINDS & ~(alternateColours ? built : built | otherColour(built));
  }

  /**
   * The kinds that can be built on the free ones without closing the ring. In a ring a column
   * could seem to fit on its own end, which a sketch cannot tell from a real move.
   */
  wantedKinds(setting: Setting, free: number): number {
    const unbuilt = this.unbuiltKinds(setting);
    const distinct = setting.alternateColours ? unbuilt : unbuilt >> 13;
    const isLast = (distinct & (distinct - 1)) === 0;
    return heldBy(free, setting) & (isLast ? ~unbuilt : ALL_KINDS);
  }

  /** The kinds that could still be brought to the columns to hold a card. */
  holdersToCome({ allowsTakeBack }: Setting): number {
    return this.talon1 | this.talon2 | (allowsTakeBack ? lastUp(this.up1) | lastUp(this.up2) : 0);
  }

  sendUp(card: Code): void {
    this.up1 |= firstBit(card);
    this.up2 |= secondBit(card);
    this.cardsUp++;
  }

  build(card: Code): void {
    this.placed1 |= firstBit(card);
    this.placed2 |= secondBit(card);
  }

  takeBack(card: Code): void {
    this.up1 &= ~firstBit(card);
    this.up2 &= ~secondBit(card);
    this.cardsUp--;
    this.build(card);
  }

  startColumn(card: Code): void {
    this.build(card);
    this.heads1 |= firstBit(card);
    this.heads2 |= secondBit(card);
    this.columns++;
  }

  /** The card stops heading a column, if it did. The reserve fills the gap. */
  endColumn(card: Code, setting: Setting): void {
    if (((this.heads1 & firstBit(card)) | (this.heads2 & secondBit(card))) === 0) return;
    this.heads1 &= ~firstBit(card);
    this.heads2 &= ~secondBit(card);
    this.columns--;
    if (this.reserveSize > 0) this.startColumn(this.takeFromReserve(setting));
  }

  sendUpFromColumn(card: Code, setting: Setting): void {
    this.placed1 &= ~firstBit(card);
    this.placed2 &= ~secondBit(card);
    this.sendUp(card);
    this.cross(card);
    this.endColumn(card, setting);
  }

  cross(card: Code): void {
    this.crossed1 |= firstBit(card);
    this.crossed2 |= secondBit(card);
  }

  takeFromReserve({ reserve }: Setting): Code {
    this.crossed1 = this.crossed2 = 0;
    return reserve[--this.reserveSize] as Code;
  }

  /** Takes the card from the waste, where `beneath` cards lie under it. */
  takeFromTalon(card: Code, beneath: number): void {
    this.talon1 &= ~firstBit(card);
    this.talon2 &= ~secondBit(card);
    this.talonSize--;
    this.crossed1 = this.crossed2 = 0;
    this.setWaste(beneath);
  }

  setWaste(size: number): void {
    this.waste = size % CARDS_PER_DRAW === 0 || size === this.talonSize ? 0 : size;
  }

  /** Two sketches rarely share a hash, and when they do a search only overlooks one of them. */
  hash(): number {
    const placed = scramble(this.placed1 ^ Math.imul(this.placed2, 0x2c1b3c6d));
    const heads = scramble(placed ^ this.heads1 ^ Math.imul(this.heads2, 0x297a2d39));
    const up = scramble(heads ^ this.up1 ^ Math.imul(this.up2, 0x61c88647));
    return up ^ Math.imul(this.waste, 0x27d4eb2f);
  }
}

/** The kinds that may be built on these. */
export function heldBy(kinds: number, { alternateColours, buildsOnBaseRank }: Setting): number {
  const holders = buildsOnBaseRank ? kinds : kinds & ~BASE_KINDS;
  return kindsBelow(alternateColours ? holders : holders | otherColour(holders));
}
