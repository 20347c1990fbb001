// What makes a position of Forty Thieves look good or bad. It orders the search, and never cuts it.

import { countBits, EVERY_CARD } from '../../../search/card-sets.ts';
import { Weights } from '../../../search/weights.ts';
import type { PackedThieves } from './packed.ts';
import { bitOf, lengthOf, restOf, topOf } from './setup.ts';
import fitted from './weights.ts';

export const weights = new Weights(fitted);

// A card's outlook has three parts. How soon the stock brings the cards that go up before it: now,
// within 6 draws, within 20 or later. Whether it is bound for its second foundation. And its wait:
// how many those cards are, up to 7.
const OUTLOOK = [4, 2, 8];
/** By a run: its top card's outlook, the runs over it, and whether they hold a higher card: 1, or one of its suit: 2. */
const RUN_END = weights.table([...OUTLOOK, 4, 4], (w, later, isSecond, wait, runs, block) => {
  if (runs === 0) return w.run;
  const need =
    (wait === 0 ? w.overNext : 0) + (w.overSoon * (4 - wait)) / 2 + w.overSecond * isSecond;
  const blocked = [0, w.underHigher, w.underHigher + w.underOwnSuit][block] ?? 0;
  const urgency = (need + w.overDue * (1.5 - later)) * Math.sqrt(runs);
  return w.run + w.covered + w.coveredAgain * (runs - 1) + urgency + blocked;
});
/** By a run: the rank of its first card, whether it lies on another, and its length. */
const RUN_START = weights.table([14, 2, 16], (w, rank, isStray, length) => {
  const king = rank === 13 ? 1 : 0;
  const place = isStray
    ? (w.lowRun * (7 - rank)) / 2 + w.kingStray * king + w.longStray * Math.min(length - 1, 4)
    : (w.lowBase * (13 - rank)) / 2 + w.kingBase * king;
  return w.card * length + place;
});
/** By a waste card: its outlook, and whether it lies over a lower card of its suit: 1, and over its other copy: 2. */
const IN_WASTE = weights.table([...OUTLOOK, 4], (w, later, isSecond, wait, over) => {
  const need =
    (w.wasteWait * (4 - wait)) / 2 + w.wasteDue * (1.5 - later) + w.wasteSecond * isSecond;
  return w.waste + need + (over & 1) * w.wasteOverOwnSuit + (over >> 1) * w.wasteCopy;
});
/** By a waste card: its rank, whether the one beneath is lower: 1, and its neighbour in suit: 2, and whether it is deep. */
const WASTE_LINK = weights.table([14, 4, 2], (w, rank, link, isDeep) => {
  const lowness = ((w.wasteLow + isDeep * w.wasteDeep) * (13 - rank)) / 2;
  return lowness + (link & 1) * w.wasteOverLower + (link >> 1) * w.wasteInSuit;
});
const GAPS = weights.table([11], (w, gaps) => [w.noGap, w.oneGap, w.twoGaps][gaps] ?? 0);

/** How far under the waste's top a card counts as deep. */
const DEEP = 4;
/** How many draws ahead `breaksSoon` and `breaksLater` look. */
const SOON = 6;
const LATER = 18;
/** More breaks than this leave the columns little room to work in. */
const FEW_BREAKS = 6;

function outlookOf({ heights, drawn, setup }: PackedThieves, card: number): number {
  const rank = card >> 2;
  const shift = (card & 3) << 3;
  const isSecond = ((heights >> shift) & 15) >= rank ? 1 : 0;
  const wait = rank - 1 - ((heights >> (shift + 4 * isSecond)) & 15);
  const draws = (setup.dueAt[card + 64 * isSecond] as number) - drawn;
  const later = draws <= 0 ? 0 : draws <= 6 ? 1 : draws <= 20 ? 2 : 3;
  return (later << 4) | (isSecond << 3) | Math.min(wait, 7);
}

export function columnScore(packed: PackedThieves, whole: number): number {
  let score = 0;
  let runs = 0;
  let highest = 0;
  // Four bits for each suit hold its highest rank so far.
  let highestOfSuits = 0;
  for (let column = whole; column !== 0; ) {
    const top = topOf(column);
    const rank = top >> 2;
    const length = lengthOf(column);
    const first = rank + length - 1;
    const shift = (top & 3) << 2;
    const ofSuit = (highestOfSuits >> shift) & 15;
    const block = ofSuit > rank ? 2 : highest > rank ? 1 : 0;
    column = packed.setup.rests[restOf(column)] as number;
    score += RUN_END[(outlookOf(packed, top) << 4) | (runs << 2) | block] as number;
    score += RUN_START[(first << 5) | (column === 0 ? 0 : 16) | length] as number;
    if (first > ofSuit) highestOfSuits += (first - ofSuit) << shift;
    if (first > highest) highest = first;
    if (runs < 3) runs++;
  }
  return score;
}

export function wasteScore(packed: PackedThieves): number {
  const { talon } = packed.setup;
  let score = 0;
  let depth = packed.wasteSize;
  let under = 0;
  // The cards so far, as sets: those met once or more, and those met twice.
  let onceA = 0;
  let onceB = 0;
  let twiceA = 0;
  let twiceB = 0;
  for (let word = 0; depth > 0; word++) {
    for (let rest = packed.waste[word] as number; rest !== 0; rest &= rest - 1) {
      const card = talon[32 * word + 31 - Math.clz32(rest & -rest)] as number;
      const bit = bitOf(card);
      const once = card & 2 ? onceB : onceA;
      const lower = bit - (1 << ((card & 1) << 4));
      const over = ((once & lower) === 0 ? 0 : 1) | ((once & bit) === 0 ? 0 : 2);
      const link = (under < (card & ~3) ? 1 : 0) | (Math.abs(under - card) === 4 ? 2 : 0);
      score += IN_WASTE[(outlookOf(packed, card) << 2) | over] as number;
      score += WASTE_LINK[((card >> 2) << 3) | (link << 1) | (--depth >= DEEP ? 1 : 0)] as number;
      if (card & 2) {
        twiceB |= onceB & bit;
        onceB |= bit;
      } else {
        twiceA |= onceA & bit;
        onceA |= bit;
      }
      under = card;
    }
  }
  const w = weights.values;
  const { drawn, setup } = packed;
  const atEnd = breaks(setup.undrawn, talon.length, onceA, onceB, twiceA, twiceB);
  const soon = breaks(
    setup.undrawn,
    Math.min(drawn + SOON, talon.length),
    onceA,
    onceB,
    twiceA,
    twiceB,
  );
  const later = breaks(
    setup.undrawn,
    Math.min(drawn + LATER, talon.length),
    onceA,
    onceB,
    twiceA,
    twiceB,
  );
  const tooMany = Math.max(0, atEnd - FEW_BREAKS);
  return (
    (score +
      w.breaksAtEnd * atEnd +
      w.breaksSoon * soon +
      w.breaksLater * later +
      w.tooManyBreaks * tooMany) |
    0
  );
}

/**
 * The fewest runs that the cards which are out would need, at some point of the stock, if the waste
 * stayed as it is: one for each stretch of a suit that lies above a missing card.
 */
function breaks(
  undrawn: Int32Array,
  drawn: number,
  onceA: number,
  onceB: number,
  twiceA: number,
  twiceB: number,
): number {
  const stockA = undrawn[4 * drawn] as number;
  const stockB = undrawn[4 * drawn + 1] as number;
  const bothA = twiceA | (undrawn[4 * drawn + 2] as number) | (onceA & stockA);
  const bothB = twiceB | (undrawn[4 * drawn + 3] as number) | (onceB & stockB);
  return (
    countBits(ends(onceA | stockA), ends(onceB | stockB)) + countBits(ends(bothA), ends(bothB))
  );
}

/** The cards that are not missing, and lie just above one that is. */
function ends(missing: number): number {
  return (missing << 1) & ~missing & EVERY_CARD;
}

export function gapsScore(gaps: number): number {
  return GAPS[gaps] as number;
}
