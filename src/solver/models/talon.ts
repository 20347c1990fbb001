import { cardsIn, type Position } from '../../games/position.ts';
import type { Board } from '../best-first/board.ts';
import type { Coder } from '../best-first/model.ts';

/** The note that holds the size of the waste. */
const TURNED = 0;
/** The note that counts the turns made, to favour lines with few. */
const TURNS = 1;
/** The counter that holds the size of the waste, but only when the next pass will show other cards. */
const OUT_OF_STEP = 8;

/**
 * A waste and a stock that can be turned over for ever, as one pile in the order of drawing. The
 * search takes any card that turning can reach in one action, so turns alone make no new position.
 */
export class Talon {
  private readonly pile: number;
  private readonly draw: number;

  constructor(pile: number, draw: number) {
    this.pile = pile;
    this.draw = draw;
  }

  /** Adds the stock to a board that has the waste already. */
  pack(board: Board, position: Position, code: Coder): Board {
    const turned = board.size(this.pile);
    for (const card of [...cardsIn(position, 'stock')].reverse()) {
      board.push(this.pile, code(card, false));
    }
    this.setTurned(board, turned);
    return board;
  }

  reaches(board: Board, index: number): boolean {
    return (index + 1) % this.draw === 0 || this.comesThisPass(board, index);
  }

  /** Draws and redeals, to a card that can be reached. */
  turnsTo(board: Board, index: number): number {
    const turned = board.note(TURNED);
    if (this.comesThisPass(board, index)) return Math.ceil((index + 1 - turned) / this.draw);
    const left = board.size(this.pile) - turned;
    return Math.ceil(left / this.draw) + 1 + Math.ceil((index + 1) / this.draw);
  }

  turnsMade(board: Board): number {
    return board.note(TURNS);
  }

  take(board: Board, index: number): number {
    board.setNote(TURNS, Math.min(255, board.note(TURNS) + this.turnsTo(board, index)));
    const card = board.take(this.pile, index);
    this.setTurned(board, index);
    return card;
  }

  private comesThisPass(board: Board, index: number): boolean {
    const ahead = index + 1 - board.note(TURNED);
    return ahead >= 0 && (ahead % this.draw === 0 || index === board.size(this.pile) - 1);
  }

  private setTurned(board: Board, turned: number): void {
    board.setNote(TURNED, turned);
    const isInStep = turned % this.draw === 0 || turned === board.size(this.pile);
    board.addTo(OUT_OF_STEP, (isInStep ? 0 : turned) - board.counter(OUT_OF_STEP));
  }
}
