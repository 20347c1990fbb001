import { Board, CARD_OF_MOVE, HOME, type PackedMove, type Variant } from './board.ts';
import { listMoves, MOST_MOVES } from './moves.ts';
import type { Start } from './start.ts';
import { type Line, unpack } from './unpack.ts';

/** What a turn of the stock and an unusual move count for, where a card move counts for 1. */
const TURN = 0.25;
const UNUSUAL = 10;

const MOVES = new Int32Array(MOST_MOVES);

/** How much of a player's effort a line takes. */
export function effortOf({ moves, turns, unusual }: Line): number {
  return moves.length - turns + TURN * turns + UNUSUAL * unusual;
}

/** Drops each move to a column that the win can do without, for as long as that saves effort. */
export function shorten(start: Start, variant: Variant, win: readonly PackedMove[]): Line {
  const board = new Board(start.setup, variant);
  let packed = win;
  let best = unpack(start, variant, packed);
  for (let improved = true; improved; ) {
    improved = false;
    for (let index = packed.length - 1; index >= 0; index--) {
      if (index >= packed.length || (packed[index] as number) >= HOME) continue;
      board.copy(start.board);
      const shorter = playInAnyOrder(board, packed.toSpliced(index, 1));
      if (!shorter) continue;
      const line = unpack(start, variant, shorter);
      if (effortOf(line) >= effortOf(best)) continue;
      packed = shorter;
      best = line;
      improved = true;
    }
  }
  return best;
}

/** Keeps playing the first wanted move that is legal. Returns the moves made, if they win. */
function playInAnyOrder(board: Board, wanted: PackedMove[]): PackedMove[] | undefined {
  const made: PackedMove[] = [];
  while (!board.isWon()) {
    const count = listMoves(board, MOVES);
    const index = wanted.findIndex((move) => isListed(move, count));
    if (index < 0) return undefined;
    const move = wanted[index] as number;
    wanted.splice(index, 1);
    // Once a card is home, earlier wishes to build it would turn into take-backs.
    if (move >= HOME) dropBuilds(wanted, index, move & CARD_OF_MOVE);
    board.play(move);
    made.push(move);
  }
  return made;
}

function isListed(move: PackedMove, count: number): boolean {
  for (let index = 0; index < count; index++) if (MOVES[index] === move) return true;
  return false;
}

function dropBuilds(wanted: PackedMove[], end: number, build: PackedMove): void {
  for (let index = end - 1; index >= 0; index--) {
    if (wanted[index] === build) wanted.splice(index, 1);
  }
}
