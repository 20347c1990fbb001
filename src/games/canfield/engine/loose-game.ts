// The loose game is easier than the real one, so a loss in it is a loss in the real one:
//
// - Talon cards are locked or loose, and a loose card can be played at any time. Taking a card
//   never shifts those before it, so in the real game the start of the talon stays as it is until
//   one of its cards both turns up and can be played. As soon as that could happen, that card and
//   all after it come loose.
// - The first so many cards of the talon, the front, never come loose. They are played as in the
//   real game, so each form of the game, with a longer front, is harder and larger than the last.
// - It is won as soon as the reserve is empty and no card is locked.
// - Where cards can be taken back, a foundation's top card comes loose as soon as it could return,
//   and a built card as soon as it could go home.
//
// It is also far smaller. A loose card loses nothing by waiting, so it goes home only on the way to
// another card's doing so, and to a column only in a chain that the very next move makes use of.
// Which of two loose twins went into a chain is left open, or each link would double the search.
//
// Its tails can be traded, which is easier again than any other rule. Only where whole columns move,
// red on black, does it keep which card lies on which: many such games are lost for that alone.

import { bitA, bitB, type Code, NO_CARD } from '../../../search/card-sets.ts';
import type { LooseGame } from '../../../search/engine.ts';
import { LOST, type Memo, type Outcome, UNTOLD, WON } from '../../../search/memo.ts';
import type { Spec } from '../spec.ts';
import type { LinkedPosition } from './linked-position.ts';
import { listLinkedMoves, listLooseMoves } from './loose-moves.ts';
import { LoosePosition } from './loose-position.ts';
import type { PackedPosition, Variant } from './packed-position.ts';
import { CARD_OF_MOVE, HOME, MOST_MOVES } from './packed-position.ts';

/** Each form of the game has a front of this many more cards than the one before. */
const FRONT_STEP = 6;
/** The search recurses, and gives up below this depth. */
const DEEPEST = 500;

const MOVES = new Int32Array((DEEPEST + 1) * MOST_MOVES);

/** The loose game keeps its gaps for the reserve. It proves too little in suit, or with limited passes. */
export function suitsLooseGame({ gaps, build, passes }: Spec): boolean {
  return gaps !== 'free' && build !== 'suit' && passes === 'any';
}

export class LooseCanfield implements LooseGame {
  readonly forms = 5;
  readonly wait = 0;
  readonly wasteShare = 4;
  positions = 0;
  private limit = 0;
  private readonly byDepth: LoosePosition[] = [];
  private readonly real: PackedPosition;
  private readonly variant: Variant;

  /** It plays on from whatever the real position holds at the time. */
  constructor(real: PackedPosition, variant: Variant) {
    this.real = real;
    this.variant = variant;
  }

  decide(budget: number, memo: Memo, form = 0): Outcome {
    this.positionAt(0).lock(this.real);
    this.limit = this.positions + budget;
    return this.conclude(0, FRONT_STEP * form, memo);
  }

  /** Searches, and leaves no assumption behind. */
  private conclude(depth: number, front: number, memo: Memo): Outcome {
    return memo.conclude(memo.assumed.length, this.search(depth, front, memo));
  }

  private search(depth: number, front: number, memo: Memo): Outcome {
    const position = this.byDepth[depth] as LoosePosition;
    if (!this.countOne()) return UNTOLD;
    position.settle(front);
    if (position.isWon()) return WON;
    const { packed, isLinked } = position;
    const { columnsA, columnsB } = packed;
    const markedA = packed.headsA | packed.homeA;
    const markedB = packed.headsB | packed.homeB;
    // No locked card is in the columns, so what is noted of those that are can share its word.
    const restA =
      position.lockedA | (isLinked ? (packed as LinkedPosition).onWordBA : position.undecided);
    const restB = position.lockedB | (isLinked ? (packed as LinkedPosition).onWordBB : 0);
    const sizes = packed.reserveSize | (packed.offset << 6) | (front << 12);
    const at = memo.placeOf(columnsA + sizes, columnsB, markedA ^ restA, markedB ^ restB);
    const known = memo.read(at, columnsA, columnsB, markedA, markedB, restA, restB, sizes);
    if (known !== UNTOLD) return known;
    // Take-backs make cycles. A position met again adds nothing to this search, but it is proved
    // lost only if the whole search fails.
    if (packed.takesBack) {
      memo.write(at, columnsA, columnsB, markedA, markedB, restA, restB, sizes, LOST);
      memo.assumed.push(at);
    }
    const isEasilyLost = front > 0 && this.isLostWithShorterFront(depth, front, memo);
    const outcome = isEasilyLost ? LOST : this.tryMoves(depth, front, NO_CARD, memo);
    if (outcome === WON || (outcome === LOST && !packed.takesBack))
      memo.write(at, columnsA, columnsB, markedA, markedB, restA, restB, sizes, outcome);
    return outcome;
  }

  /** Most positions are lost two forms down already, where that costs far less to show. */
  private isLostWithShorterFront(depth: number, front: number, memo: Memo): boolean {
    if (depth >= DEEPEST) return false;
    this.positionAt(depth + 1).copy(this.byDepth[depth] as LoosePosition);
    return this.conclude(depth + 1, Math.max(0, front - 2 * FRONT_STEP), memo) === LOST;
  }

  /** `laid` is the loose card just laid, if any, which the next move must make use of. */
  private tryMoves(depth: number, front: number, laid: Code, memo: Memo): Outcome {
    if (depth >= DEEPEST || (laid !== NO_CARD && !this.countOne())) return UNTOLD;
    const position = this.byDepth[depth] as LoosePosition;
    const { talonA, talonB, reserveSize } = position.packed;
    const start = depth * MOST_MOVES;
    const list = position.isLinked ? listLinkedMoves : listLooseMoves;
    const end = list(position, front, laid, MOVES, start);

    const child = this.positionAt(depth + 1);
    for (let index = start; index < end; index++) {
      const move = MOVES[index] as number;
      const card = move & CARD_OF_MOVE;
      child.copy(position);
      child.play(move);
      const isLaid = move < HOME && ((talonA & bitA(card)) | (talonB & bitB(card))) !== 0;
      // Nothing after such a move leads back to before it, so its losses rest on no assumption.
      const isForGood =
        child.packed.reserveSize < reserveSize ||
        child.lockedA !== position.lockedA ||
        child.lockedB !== position.lockedB;
      let outcome: Outcome;
      if (isLaid && !child.packed.hasGap()) outcome = this.tryMoves(depth + 1, front, card, memo);
      else if (isForGood) outcome = this.conclude(depth + 1, front, memo);
      else outcome = this.search(depth + 1, front, memo);
      if (outcome !== LOST) return outcome;
    }
    return LOST;
  }

  /** False once the budget is spent. */
  private countOne(): boolean {
    if (this.positions >= this.limit) return false;
    this.positions++;
    return true;
  }

  private positionAt(depth: number): LoosePosition {
    if (depth === this.byDepth.length)
      this.byDepth.push(new LoosePosition(this.real.setup, this.variant));
    return this.byDepth[depth] as LoosePosition;
  }
}
