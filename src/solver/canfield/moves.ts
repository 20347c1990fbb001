import { CARDS_PER_DRAW } from '../../games/canfield/position.ts';
import {
  bitA,
  bitB,
  type Code,
  countCards,
  EVERY_CARD,
  firstMissing,
  heldBy,
  lastCard,
} from './bits.ts';
import { type Board, CARD_OF_MOVE, HOME, type PackedMove } from './board.ts';

/** No position has more: every card to the columns, and four to the foundations. */
export const MOST_MOVES = 56;

/** Writes the board's moves into `moves` and returns how many there are. */
export function listMoves(board: Board, moves: Int32Array): number {
  const hasGap = board.hasGap();
  const free = hasGap ? EVERY_CARD : board.freeKinds();
  const fits = hasGap ? EVERY_CARD : heldBy(free, board.wrap);
  const nextA = firstMissing(board.homeA);
  const nextB = firstMissing(board.homeB);
  const { talonA, talonB } = board;
  const talonSize = countCards(talonA, talonB);

  let readyA = board.topA;
  let readyB = board.topB;
  let a = talonA & (nextA | fits);
  let b = talonB & (nextB | fits);
  while ((a | b) !== 0) {
    const card = lastCard(a, b);
    a ^= bitA(card);
    b ^= bitB(card);
    if (!turnsUp(board.talonIndex(card), board.offset, talonSize)) continue;
    readyA |= bitA(card);
    readyB |= bitB(card);
  }

  let buildsA = (readyA | board.headsA) & fits;
  let buildsB = (readyB | board.headsB) & fits;
  if (board.takesBack) {
    buildsA |= foundationTops(board.homeA) & fits;
    buildsB |= foundationTops(board.homeB) & fits;
  }
  const count = append(moves, 0, buildsA, buildsB, 0);
  const goesHomeA = (readyA | (board.columnsA & free)) & nextA;
  const goesHomeB = (readyB | (board.columnsB & free)) & nextB;
  return append(moves, count, goesHomeA, goesHomeB, HOME);
}

/** Whether `listMoves` would list this move. */
export function isLegal(board: Board, move: PackedMove): boolean {
  const card = move & CARD_OF_MOVE;
  const a = bitA(card);
  const b = bitB(card);
  const inTalon = ((board.talonA & a) | (board.talonB & b)) !== 0;
  if (inTalon) {
    const talonSize = countCards(board.talonA, board.talonB);
    if (!turnsUp(board.talonIndex(card), board.offset, talonSize)) return false;
  }
  const isReady = inTalon || ((board.topA & a) | (board.topB & b)) !== 0;
  if (move >= HOME) {
    if (((firstMissing(board.homeA) & a) | (firstMissing(board.homeB) & b)) === 0) return false;
    if (((board.columnsA & a) | (board.columnsB & b)) === 0) return isReady;
    return (board.freeKinds() & (a | b)) !== 0 || board.hasGap();
  }
  const othersA = board.headsA | (board.takesBack ? foundationTops(board.homeA) : 0);
  const othersB = board.headsB | (board.takesBack ? foundationTops(board.homeB) : 0);
  if (!isReady && ((othersA & a) | (othersB & b)) === 0) return false;
  return (heldBy(board.freeKinds(), board.wrap) & (a | b)) !== 0 || board.hasGap();
}

/** Whether turning alone brings this talon card to the top, in this pass or the next. */
function turnsUp(index: number, offset: number, talonSize: number): boolean {
  const wasteSize = index + 1;
  return (
    wasteSize % CARDS_PER_DRAW === 0 ||
    wasteSize === talonSize ||
    (wasteSize >= offset && (wasteSize - offset) % CARDS_PER_DRAW === 0)
  );
}

/** How often the stock is pressed to bring up a talon card that does turn up. */
export function turnsTo(board: Board, card: Code): number {
  const wanted = board.talonIndex(card) + 1;
  const ahead = wanted - board.wasteSize;
  const left = countCards(board.talonA, board.talonB) - board.wasteSize;
  if (ahead >= 0 && (ahead % CARDS_PER_DRAW === 0 || ahead === left)) return drawsFor(ahead);
  return drawsFor(left) + 1 + drawsFor(wanted);
}

function drawsFor(cards: number): number {
  return ((cards + CARDS_PER_DRAW - 1) / CARDS_PER_DRAW) | 0;
}

/** A foundation is an unbroken row of bits, so only its top has none above it. */
function foundationTops(home: number): number {
  return home & ~(home >> 1);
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
