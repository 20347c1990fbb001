import { canfield } from '../../games/canfield/game.ts';
import type { CanfieldPosition } from '../../games/canfield/position.ts';
import type { Move } from '../../games/game.ts';

/** The plain rules are the authority: a line that they refuse is a fault, never an answer. */
export function checkWin(from: CanfieldPosition, moves: readonly string[]): void {
  let position = from;
  try {
    for (const move of moves) position = canfield.play(position, parseOnce(move)).position;
  } catch (cause) {
    throw new Error('The solver made an illegal move', { cause });
  }
  if (!canfield.isWon(position)) throw new Error("The solver's line does not win");
}

/** There are only 262 moves, and reading one takes a good part of the time that playing it does. */
const PARSED = new Map<string, Move>();

function parseOnce(text: string): Move {
  let move = PARSED.get(text);
  if (!move) {
    move = canfield.parseMove(text);
    PARSED.set(text, move);
  }
  return move;
}
