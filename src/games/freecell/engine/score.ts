// What makes a FreeCell position look good or bad. It orders the search, and never cuts it.

import { holderKind, kindOf, LOWEST_CARD, STACK, TOPS, UP } from '../../../search/linked-piles.ts';
import { Weights } from '../../../search/weights.ts';
import fitted from './weights.ts';

export const COLUMNS = 8;
export const PILES = 12;

const NO_PROSPECT = 15;

export const weights = new Weights(fitted);

// A card's wait is how many of its suit must go up before it.
/** By a card's wait: for itself, for each card over it, and for each other run over it. */
const CARD = weights.table([13], (w, wait) => w.card + (w.wait * wait) / 4);
const UNDER_CARD = weights.table(
  [13],
  (w, wait) => [w.overNext, w.overSecond, w.overThird][wait] ?? w.overLater / 2,
);
const UNDER_RUN = weights.table(
  [13],
  (w, wait) => [w.runOverNext, w.runOverSoon, w.runOverSoon][wait] ?? w.runOver / 2,
);
/** By a run's first card: its rank, and whether it lies on the table: 0, over no lower card: 1, or over one: 2. */
const RUN = weights.table([14, 4], (w, rank, under) =>
  under === 0
    ? w.column + (w.lowBase * (13 - rank)) / 2 + (rank === 13 ? w.kingBase : 0)
    : w.stray + (w.strayRank * (rank - 7)) / 4 + (under === 2 ? w.strayOverLower : 0),
);
/** By a card's rank: if it lies over a lower one of its suit, and so must move twice. */
const BLOCKER = weights.table(
  [14],
  (w, rank) => w.overOwnSuit + (w.overOwnSuitRank * (rank - 7)) / 4,
);
const IN_CELL = weights.table(
  [14, 16],
  (w, rank, wait) => w.cell + (w.cellRank * (rank - 7) + w.cellWait * (wait - 5)) / 4,
);
const ROOM = weights.table([5, 16], (w, freeCells, gaps) => {
  const tight = [w.noneFree + (gaps === 0 ? w.noneFreeOrGap : 0), w.oneFree][freeCells] ?? 0;
  return tight + (gaps > 0 ? w.gap : 0);
});

/** What a move promises, beyond the position that it makes: by where it goes, and the depth and use of its prospect. */
const PROMISE = weights.table([4, 4, 4], (w, way, depth, use) => {
  const cost = [0, w.toCard, w.toGap, w.toCell][way] as number;
  if (depth * 4 + use === NO_PROSPECT) return cost + (way > 1 ? w.aimless : 0);
  const gain = [w.findsNext, w.findsHolder, w.findsMover, w.findsTable][use] as number;
  return cost - gain * ([1, w.oneDeeper / 30, w.twoDeeper / 30][depth] ?? w.threeDeeper / 30);
});
const GOING_UP = weights.table([14], (w, rank) => w.up + (w.upRank * (rank - 4)) / 2);

// Of the position that was last evaluated, by any scorer: no search pauses before it has used them.
// By card, of all that lies beneath it: what each card over them costs, and the lowest rank of each
// suit, in four bits apiece.
const perCard = new Int32Array(TOPS);
const lowest = new Int32Array(TOPS);
/** By card: what it costs to lie where it does, if it starts a run. */
const places = new Int32Array(TOPS);

/** Scores linked piles, and notes enough about each column to tell what a move would change. */
export class Scorer {
  private readonly bytes: Uint8Array;
  /** The free cells times 16, plus the gaps. */
  private room = 0;
  /** The kinds on top of the columns, and those that a card in a cell or the top run of a column could go on. */
  private showing = 0;
  private wanted = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  evaluate(): number {
    const { bytes } = this;
    let score = 0;
    let room = 0;
    this.showing = 0;
    this.wanted = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      const top = bytes[TOPS + pile] as number;
      if (top === 0) room++;
      else score += this.columnScore(top);
    }
    for (let pile = COLUMNS; pile < PILES; pile++) {
      const card = bytes[TOPS + pile] as number;
      if (card === 0) room += 16;
      else score += this.cellScore(card);
      this.wanted |= 1 << holderKind(card);
    }
    this.room = room;
    return score + (ROOM[room] as number);
  }

  /** For a card and its load, which go to another column or to a cell. */
  changeOf(card: number, from: number, to: number): number {
    const { bytes } = this;
    const under = bytes[card] as number;
    const target = to < COLUMNS ? (bytes[TOPS + to] as number) : 0;
    let room = this.room;
    let change = 0;
    let eachChange = 0;
    let lowestBefore = 0xffff;
    let lowestAfter = 0xffff;
    if (from >= COLUMNS) {
      change = (CARD[this.waitOf(card)] as number) - this.cellScore(card);
      room += 16;
    } else {
      change = -(places[card] as number);
      eachChange = -(perCard[card] as number);
      lowestBefore = lowest[card] as number;
      if (under < LOWEST_CARD) room++;
    }
    if (to === UP) {
      change += (GOING_UP[card >> 2] as number) - (CARD[0] as number);
    } else if (to >= COLUMNS) {
      change += this.cellScore(card) - (CARD[this.waitOf(card)] as number);
      room -= 16;
    } else if (target === 0) {
      change += RUN[card & ~3] as number;
      room--;
    } else {
      eachChange += (perCard[target] as number) + (UNDER_CARD[this.waitOf(target)] as number);
      lowestAfter = lowest[target] as number;
    }
    if (from < COLUMNS) {
      const way = to === UP ? 0 : target !== 0 ? 1 : to < COLUMNS ? 2 : 3;
      change += PROMISE[(way << 4) | this.prospectOf(under, room)] as number;
    }
    for (let each = bytes[TOPS + from] as number; ; each = bytes[each] as number) {
      change += eachChange + blockerScore(each, lowestAfter) - blockerScore(each, lowestBefore);
      if (each === card) return change + (ROOM[room] as number) - (ROOM[this.room] as number);
    }
  }

  /** The nearest card from this one down that would be of use, if the room allows digging to it: its depth times 4, plus its use. */
  private prospectOf(top: number, room: number): number {
    const deepest = Math.min(3, (room >> 4) + (room & 15));
    for (let card = top, depth = 0; depth <= deepest; card = this.bytes[card] as number, depth++) {
      if (card < LOWEST_CARD) return Math.min(depth, 2) * 4 + 3;
      if (this.waitOf(card) === 0) return depth * 4;
      if ((this.wanted >> kindOf(card)) & 1) return depth * 4 + 1;
      if (places[card] !== 0 && (this.showing >> holderKind(card)) & 1) return depth * 4 + 2;
    }
    return NO_PROSPECT;
  }

  private columnScore(top: number): number {
    const { bytes } = this;
    let size = 0;
    for (let card = top; card >= LOWEST_CARD; card = bytes[card] as number) STACK[size++] = card;
    let score = 0;
    let underCard = 0;
    let underRun = 0;
    let lowestRank = 15;
    let lowestOfSuits = 0xffff;
    let first = 0;
    // Each test is a mask and not a branch, since the processor could guess none of them.
    for (let under = 0; size > 0; ) {
      const card = STACK[--size] as number;
      const rank = card >> 2;
      const wait = rank - 1 - (bytes[card & 3] as number);
      const isOverLower = (lowestRank - rank) >> 31;
      const kind = (1 - isOverLower) & (-under >> 31);
      const startsRun = -((((card + 4) ^ under) & ~2) ^ 1) >> 31;
      const place = ((RUN[(card & ~3) | kind] as number) + underRun) & startsRun;
      first ^= (first ^ card) & startsRun;
      perCard[card] = underCard;
      lowest[card] = lowestOfSuits;
      places[card] = place;
      const shift = (card & 3) << 2;
      const below = ((lowestOfSuits >> shift) & 15) - rank;
      const blocks = below >> 31;
      score += (CARD[wait] as number) + underCard + place + ((BLOCKER[rank] as number) & blocks);
      lowestOfSuits -= (below & ~blocks) << shift;
      lowestRank ^= (lowestRank ^ rank) & ~isOverLower;
      underCard += UNDER_CARD[wait] as number;
      underRun += UNDER_RUN[wait] as number;
      under = card;
    }
    this.showing |= 1 << kindOf(top);
    this.wanted |= 1 << holderKind(first);
    return score;
  }

  private cellScore(card: number): number {
    return IN_CELL[((card >> 2) << 4) | this.waitOf(card)] as number;
  }

  private waitOf(card: number): number {
    return (card >> 2) - 1 - (this.bytes[card & 3] as number);
  }
}

function blockerScore(card: number, lowestOfSuits: number): number {
  const rank = card >> 2;
  return (BLOCKER[rank] as number) & ((((lowestOfSuits >> ((card & 3) << 2)) & 15) - rank) >> 31);
}
