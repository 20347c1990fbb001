// The loose game is easier than the real one, so a loss in it is a loss in the real one:
//
// - It is won as soon as the reserve is empty.
// - Talon cards are locked or loose, and a loose card can be played at any time. Taking a card
//   never shifts those before it, so in the real game the front of the talon stays as it is until
//   one of its cards both turns up and can be played. As soon as that could happen, that card and
//   all after it come loose.
// - Where cards can be taken back, every card that goes home becomes a loose card.
//
// It is also far smaller. A loose card loses nothing by waiting, so it goes home only on the way to
// another card's doing so, and to a column only in a chain that the very next move makes use of.
import { CARDS_PER_DRAW } from '../../games/canfield/position.ts';
import {
  bitA,
  bitB,
  countCards,
  firstMissing,
  heldBy,
  holdersOf,
  inEither,
  lastCard,
  NO_CARD,
  upTo,
} from './bits.ts';
import { Board, CARD_OF_MOVE, HOME, type PackedMove, type Variant } from './board.ts';
import { LOST, type LooseMemo, type Outcome, UNTOLD, WON } from './loose-memo.ts';
import { append, MOST_MOVES } from './moves.ts';
import { safeCard, safeMovesAreSound, unneeded } from './safe-moves.ts';
import type { Setup } from './setup.ts';

/** The search recurses, and gives up below this depth. */
const DEEPEST = 120;
/** No chain is being laid. */
const NO_LINK = 0;

const MOVES = new Int32Array((DEEPEST + 1) * MOST_MOVES);

export class LooseGame {
  positions = 0;
  private limit = 0;
  /** What `settle` leaves locked. */
  private lockedA = 0;
  private lockedB = 0;
  private readonly boards: Board[] = [];
  /** The memo's entries that count as lost only because this search is or was at them. */
  private readonly assumedLost: number[] = [];
  private readonly setup: Setup;
  private readonly variant: Variant;
  private readonly memo: LooseMemo;

  constructor(setup: Setup, variant: Variant, memo: LooseMemo) {
    this.setup = setup;
    this.variant = variant;
    this.memo = memo;
    memo.clear();
  }

  /** Whether a search of at most `budget` positions proves the real position lost. */
  provesLoss(real: Board, budget: number): boolean {
    const board = this.boardAt(0);
    board.copy(real);
    // Cards past the waste's top start loose: that covers all that the offset could turn up.
    let lockedA = real.talonA;
    let lockedB = real.talonB;
    if (real.offset !== 0) {
      const first = this.setup.talonCard(real.talonA, real.talonB, real.offset);
      lockedA &= this.setup.earlierA[first] as number;
      lockedB &= this.setup.earlierB[first] as number;
    }
    board.talonA ^= lockedA;
    board.talonB ^= lockedB;
    this.limit = this.positions + budget;
    const isLost = this.search(0, lockedA, lockedB) === LOST;
    while (this.assumedLost.length > 0) {
      const at = this.assumedLost.pop() as number;
      if (!isLost) this.memo.forgetLoss(at);
    }
    return isLost;
  }

  /** Here a board's talon is its loose cards. */
  private search(depth: number, wasLockedA: number, wasLockedB: number): Outcome {
    const board = this.boards[depth] as Board;
    this.settle(board, wasLockedA, wasLockedB);
    if (board.reserveSize === 0) return WON;
    const { lockedA, lockedB, memo } = this;
    const at = memo.placeOf(board, lockedA, lockedB);
    const known = memo.read(at, board, lockedA, lockedB);
    if (known !== UNTOLD) return known;
    // Take-backs make cycles. A position met again adds nothing to this search, but it is proved
    // lost only if the whole search fails.
    if (board.takesBack) {
      memo.write(at, board, lockedA, lockedB, LOST);
      this.assumedLost.push(at);
    }
    const outcome = this.tryMoves(depth, NO_LINK, lockedA, lockedB);
    if (outcome === WON || (outcome === LOST && !board.takesBack)) {
      memo.write(at, board, lockedA, lockedB, outcome);
    }
    return outcome;
  }

  /** `link` is the kind of the loose card just laid, which the next move must make use of. */
  private tryMoves(depth: number, link: number, lockedA: number, lockedB: number): Outcome {
    if (this.positions >= this.limit || depth === DEEPEST) return UNTOLD;
    this.positions++;
    const board = this.boards[depth] as Board;
    const { columnsA, columnsB, talonA, talonB, wrap } = board;
    const free = board.freeKinds();
    const usable = link === NO_LINK ? free : link;
    const fits = heldBy(usable, wrap);
    const nextA = firstMissing(board.homeA | talonA);
    const nextB = firstMissing(board.homeB | talonB);
    const moversA = board.topA | board.headsA;
    const moversB = board.topB | board.headsB;

    const start = depth * MOST_MOVES;
    let end = start;
    if (link === NO_LINK) end = append(MOVES, end, board.topA & nextA, board.topB & nextB, HOME);
    end = append(MOVES, end, columnsA & nextA & usable, columnsB & nextB & usable, HOME);
    end = append(MOVES, end, moversA & fits, moversB & fits, 0);
    const firstLink = end;
    if (((talonA | talonB) & fits) !== 0) {
      // A chain ends in a holder for a card that waits to move, or frees one that waits to go home.
      const ends = holdersOf(moversA | moversB, wrap) | (columnsA & nextA) | (columnsB & nextB);
      const links = fits & linksTo(board, ends, free);
      end = append(MOVES, end, talonA & links, talonB & links, 0);
    }

    const child = this.boardAt(depth + 1);
    for (let index = start; index < end; index++) {
      const move = MOVES[index] as number;
      child.copy(board);
      play(child, move);
      const outcome =
        index < firstLink
          ? this.search(depth + 1, lockedA, lockedB)
          : this.tryMoves(depth + 1, kindsOf(board, 1 << move), lockedA, lockedB);
      if (outcome !== LOST) return outcome;
    }
    return LOST;
  }

  /** Makes the moves that cost nothing, and loosens what it can. */
  private settle(board: Board, lockedA: number, lockedB: number): void {
    this.lockedA = lockedA;
    this.lockedB = lockedB;
    do {
      if (board.takesBack) loosenWhatCanReturn(board);
      else sendSafeCardsHome(board);
    } while (board.reserveSize > 0 && this.unlock(board));
  }

  /** Loosens each locked card that turns up and could be played, and all after it. */
  private unlock(board: Board): boolean {
    let { lockedA, lockedB } = this;
    if ((lockedA | lockedB) === 0) return false;
    const loose = kindsOf(board, board.talonA | board.talonB);
    let fits = heldBy(board.freeKinds(), board.wrap);
    for (let more = fits; more !== 0; fits |= more) more = heldBy(more & loose, board.wrap) & ~fits;

    let a = lockedA & (fits | firstMissing(board.homeA | board.talonA));
    let b = lockedB & (fits | firstMissing(board.homeB | board.talonB));
    while ((a | b) !== 0) {
      const card = lastCard(a, b);
      const beforeA = lockedA & (this.setup.earlierA[card] as number);
      const beforeB = lockedB & (this.setup.earlierB[card] as number);
      const isLast = (beforeA | bitA(card)) === lockedA && (beforeB | bitB(card)) === lockedB;
      if (isLast || (countCards(beforeA, beforeB) + 1) % CARDS_PER_DRAW === 0) {
        lockedA = beforeA;
        lockedB = beforeB;
      }
      a &= lockedA & ~bitA(card);
      b &= lockedB & ~bitB(card);
    }
    if (lockedA === this.lockedA && lockedB === this.lockedB) return false;
    board.talonA |= this.lockedA ^ lockedA;
    board.talonB |= this.lockedB ^ lockedB;
    this.lockedA = lockedA;
    this.lockedB = lockedB;
    return true;
  }

  private boardAt(depth: number): Board {
    if (depth === this.boards.length) this.boards.push(new Board(this.setup, this.variant));
    return this.boards[depth] as Board;
  }
}

function kindsOf(board: Board, word: number): number {
  return board.anySuit ? inEither(word) : word;
}

/** The kinds of loose card that can form a chain down to one of `ends`. A free kind needs none. */
function linksTo(board: Board, ends: number, free: number): number {
  const possible = kindsOf(board, board.talonA | board.talonB) & ~free;
  let links = kindsOf(board, ends) & possible;
  for (let more = links; more !== 0; links |= more) {
    more = holdersOf(more, board.wrap) & possible & ~links;
  }
  return links;
}

/** A card that goes home takes with it the loose cards that must go first. */
function play(board: Board, move: PackedMove): void {
  const card = move & CARD_OF_MOVE;
  const a = bitA(card);
  const b = bitB(card);
  if (move >= HOME) {
    board.homeA |= upTo(a, card);
    board.homeB |= upTo(b, card);
    board.columnsA &= ~a;
    board.columnsB &= ~b;
  } else {
    board.columnsA |= a;
    board.columnsB |= b;
  }
  board.talonA &= ~(board.homeA | a);
  board.talonB &= ~(board.homeB | b);
  board.lift(a, b);
}

function sendSafeCardsHome(board: Board): void {
  while (board.reserveSize > 0 && safeMovesAreSound(board)) {
    const a = unneeded(board.homeA, board.homeB, board.anySuit) & board.talonA;
    const b = unneeded(board.homeB, board.homeA, board.anySuit) & board.talonB;
    if ((a | b) !== 0) {
      board.homeA |= a;
      board.homeB |= b;
      board.talonA ^= a;
      board.talonB ^= b;
    } else {
      const card = safeCard(board, false);
      if (card === NO_CARD) return;
      play(board, HOME + card);
    }
  }
}

/** Loosens the cards that are home, and built cards that could go there: they can come back. */
function loosenWhatCanReturn(board: Board): void {
  while (board.reserveSize > 0) {
    board.talonA |= board.homeA;
    board.talonB |= board.homeB;
    board.homeA = 0;
    board.homeB = 0;
    const free = board.freeKinds();
    const a = firstMissing(board.talonA) & free & (board.columnsA ^ board.headsA);
    const b = firstMissing(board.talonB) & free & (board.columnsB ^ board.headsB);
    if ((a | b) === 0) return;
    play(board, HOME + lastCard(a, b));
  }
}
