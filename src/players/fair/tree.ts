import { COLUMNS } from '../../games/canfield/position.ts';
import {
  ALL_KINDS,
  type Code,
  firstBit,
  kindsBelow,
  lastUp,
  lowestBit,
  nextUp,
  otherColour,
  SECOND_WORD,
  secondBit,
} from './card-sets.ts';
import { Reach } from './reach.ts';
import { type Setting, Sketch } from './sketch.ts';

/** The most sketches that a search may ask for. */
export const MOST_SKETCHES = 20_000;
/** The last expansion may take a tree past its limit, but never this far. */
export const CAPACITY = MOST_SKETCHES + 1000;
const SLOTS = 2 ** 16;

/** The sketches that one search has reached, each once. Its memory serves search after search. */
export class Tree {
  size = 0;
  private readonly sketches: Sketch[] = [];
  /** Pairs of a hash and the number of the search that stored it, so that none needs clearing. */
  private readonly slots = new Int32Array(2 * SLOTS);
  private readonly reach = new Reach();
  private slotMask = 0;
  private search = 0;

  /** Starts a search that will stop expanding at `limit` sketches. */
  reset(starts: readonly Sketch[], limit: number): void {
    this.size = 0;
    this.search++;
    // A small search keeps to a corner of the table, which stays in the processor's cache.
    this.slotMask = Math.min(SLOTS, 2 ** (33 - Math.clz32(limit + starts.length + 128))) - 1;
    for (const start of starts) this.keep(this.spare().copy(start));
  }

  at(index: number): Sketch {
    return this.sketches[index] as Sketch;
  }

  /** Adds what each move leads to. Turning the stock to a card is part of that card's move. */
  expand(from: Sketch, setting: Setting): void {
    const free = from.freeKinds(setting);
    const wanted = from.wantedKinds(setting, free);
    if (from.reserveSize > 0) this.addReserveMoves(from, setting, wanted);
    this.addColumnMoves(from, setting, free, wanted, 0);
    this.addColumnMoves(from, setting, free, wanted, SECOND_WORD);
    this.addTalonMoves(from, setting, wanted);
    if (setting.allowsTakeBack) {
      this.addTakeBacks(from, wanted, 0);
      this.addTakeBacks(from, wanted, SECOND_WORD);
    }
  }

  private addTakeBacks(from: Sketch, wanted: number, word: number): void {
    const ends = word === 0 ? lastUp(from.up1) & ~from.crossed1 : lastUp(from.up2) & ~from.crossed2;
    for (let cards = ends & wanted; cards !== 0; cards &= cards - 1) {
      const next = this.after(from);
      next.takeBack(word + lowestBit(cards));
      this.keep(next);
    }
  }

  private addReserveMoves(from: Sketch, setting: Setting, wanted: number): void {
    const card = setting.reserve[from.reserveSize - 1] as Code;
    if ((firstBit(card) & nextUp(from.up1)) | (secondBit(card) & nextUp(from.up2))) {
      const next = this.after(from);
      next.sendUp(next.takeFromReserve(setting));
      this.keep(next);
    }
    if ((firstBit(card) | secondBit(card)) & wanted) {
      const next = this.after(from);
      next.build(next.takeFromReserve(setting));
      this.keep(next);
    }
  }

  private addColumnMoves(
    from: Sketch,
    setting: Setting,
    free: number,
    wanted: number,
    word: number,
  ): void {
    const due = word === 0 ? from.placed1 & nextUp(from.up1) : from.placed2 & nextUp(from.up2);
    const ready = from.columns < COLUMNS.length ? due : due & free;
    for (let cards = ready; cards !== 0; cards &= cards - 1) {
      const bit = lowestBit(cards);
      const next = this.after(from);
      if ((free & (1 << bit)) === 0) next.startColumn(coverOf(from, 1 << bit, setting));
      next.sendUpFromColumn(word + bit, setting);
      this.keep(next);
    }
    const joining = (word === 0 ? from.heads1 : from.heads2) & wanted;
    if (joining === 0 || from.unbuiltKinds(setting) === 0) return;
    for (let cards = joining; cards !== 0; cards &= cards - 1) {
      const next = this.after(from);
      next.endColumn(word + lowestBit(cards), setting);
      this.keep(next);
    }
  }

  private addTalonMoves(from: Sketch, setting: Setting, wanted: number): void {
    const due1 = nextUp(from.up1);
    const due2 = nextUp(from.up2);
    const hasGap = from.columns < COLUMNS.length;
    const { reach } = this;
    reach.find(
      from,
      setting,
      hasGap ? ALL_KINDS : wanted | due1,
      hasGap ? ALL_KINDS : wanted | due2,
    );
    for (let index = 0; index < reach.size; index++) {
      const card = reach.cardAt(index);
      const beneath = reach.beneathAt(index);
      const goesUp = ((firstBit(card) & due1) | (secondBit(card) & due2)) !== 0;
      const fits = ((firstBit(card) | secondBit(card)) & wanted) !== 0;
      if (goesUp) {
        const next = this.after(from);
        next.takeFromTalon(card, beneath);
        next.sendUp(card);
        this.keep(next);
      }
      if (fits || hasGap) {
        const next = this.after(from);
        next.takeFromTalon(card, beneath);
        if (fits) next.build(card);
        else next.startColumn(card);
        this.keep(next);
      }
    }
  }

  private spare(): Sketch {
    if (this.size === this.sketches.length) this.sketches.push(new Sketch());
    return this.at(this.size);
  }

  private after(from: Sketch): Sketch {
    const next = this.spare().copy(from);
    next.depth++;
    return next;
  }

  /** Makes the spare sketch part of the tree, unless it is there already. */
  private keep(sketch: Sketch): void {
    const { slots, slotMask, search } = this;
    const hash = sketch.hash();
    let slot = hash & slotMask;
    for (; slots[2 * slot + 1] === search; slot = (slot + 1) & slotMask) {
      if (slots[2 * slot] === hash) return;
    }
    slots[2 * slot] = hash;
    slots[2 * slot + 1] = search;
    this.size++;
  }
}

/** A card that is built on this kind. Which one hardly matters, since a gap lets them swap. */
function coverOf(sketch: Sketch, kind: number, { alternateColours }: Setting): Code {
  const below = kindsBelow(alternateColours ? kind : kind | otherColour(kind));
  const inFirstWord = sketch.placed1 & ~sketch.heads1 & below;
  if (inFirstWord !== 0) return lowestBit(inFirstWord);
  return SECOND_WORD + lowestBit(sketch.placed2 & ~sketch.heads2 & below);
}
