import { bitA, bitB, EVERY_CARD, firstMissing, foundationTops, heldBy, lastCard } from './bits.ts';
import { CARD_OF_MOVE, HOME, type PackedMove, type PackedPosition } from './packed-position.ts';

/** No position has more: every card to the columns, and four to the foundations. */
export const MOST_MOVES = 56;

/** Writes the position's moves into `moves` and returns how many there are. */
export function listMoves(packed: PackedPosition, moves: Int32Array): number {
  const hasGap = packed.hasGap();
  const free = hasGap ? EVERY_CARD : packed.freeKinds();
  const fits = hasGap ? EVERY_CARD : heldBy(free, packed.wrap);
  const nextA = firstMissing(packed.homeA);
  const nextB = firstMissing(packed.homeB);
  const { talonA, talonB, talonSize, offset } = packed;
  const { reach } = packed.setup;

  let readyA = packed.topA;
  let readyB = packed.topB;
  let a = talonA & (nextA | fits);
  let b = talonB & (nextB | fits);
  while ((a | b) !== 0) {
    const card = lastCard(a, b);
    a ^= bitA(card);
    b ^= bitB(card);
    if (!reach.turnsUp(packed.talonIndex(card) + 1, offset, talonSize)) continue;
    readyA |= bitA(card);
    readyB |= bitB(card);
  }

  let buildsA = (readyA | packed.headsA) & fits;
  let buildsB = (readyB | packed.headsB) & fits;
  if (packed.takesBack) {
    buildsA |= foundationTops(packed.homeA) & fits;
    buildsB |= foundationTops(packed.homeB) & fits;
  }
  const count = append(moves, 0, buildsA, buildsB, 0);
  const goesHomeA = (readyA | (packed.columnsA & free)) & nextA;
  const goesHomeB = (readyB | (packed.columnsB & free)) & nextB;
  return append(moves, count, goesHomeA, goesHomeB, HOME);
}

/** Whether `listMoves` would list this move. */
export function isLegal(packed: PackedPosition, move: PackedMove): boolean {
  const card = move & CARD_OF_MOVE;
  const a = bitA(card);
  const b = bitB(card);
  const inTalon = ((packed.talonA & a) | (packed.talonB & b)) !== 0;
  const { reach } = packed.setup;
  if (inTalon && !reach.turnsUp(packed.talonIndex(card) + 1, packed.offset, packed.talonSize))
    return false;
  const isReady = inTalon || ((packed.topA & a) | (packed.topB & b)) !== 0;
  if (move >= HOME) {
    if (((firstMissing(packed.homeA) & a) | (firstMissing(packed.homeB) & b)) === 0) return false;
    if (((packed.columnsA & a) | (packed.columnsB & b)) === 0) return isReady;
    return (packed.freeKinds() & (a | b)) !== 0 || packed.hasGap();
  }
  const othersA = packed.headsA | (packed.takesBack ? foundationTops(packed.homeA) : 0);
  const othersB = packed.headsB | (packed.takesBack ? foundationTops(packed.homeB) : 0);
  if (!isReady && ((othersA & a) | (othersB & b)) === 0) return false;
  return (heldBy(packed.freeKinds(), packed.wrap) & (a | b)) !== 0 || packed.hasGap();
}

/** Appends one move for each card of a set, and returns the new count. */
export function append(
  moves: Int32Array,
  start: number,
  cardsA: number,
  cardsB: number,
  target: number,
): number {
  let count = start;
  // `x & -x` is the lowest bit of x, and `x & (x - 1)` is the rest.
  for (let a = cardsA; a !== 0; a &= a - 1) moves[count++] = target + 31 - Math.clz32(a & -a);
  for (let b = cardsB; b !== 0; b &= b - 1) moves[count++] = target + 63 - Math.clz32(b & -b);
  return count;
}
