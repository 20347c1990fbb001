import type { Board } from '../solver/best-first/board.ts';
import { type Action, fromOf, type Model, settle, TURN, UP } from '../solver/best-first/model.ts';

/** Just enough to prefer the shorter of two ways. */
const ACTION_COST = 0.01;

/** Weighs a few moves ahead, as a person might. Give it a board with blanks for the unseen cards. */
export class LookAhead {
  private readonly model: Model;
  /** One for each depth. */
  private readonly boards: Board[] = [];

  constructor(model: Model) {
    this.model = model;
  }

  /** The actions worth a thought: none takes a card back, and none is a leap in the dark. */
  choices(board: Board): Action[] {
    return this.model.actions(board).filter((action) => action !== TURN && fromOf(action) !== UP);
  }

  /** The best score within `depth` actions, of which this is the first. Lower is better. */
  scoreOf(from: Board, action: Action, depth: number): number {
    const { model, boards } = this;
    boards[depth] ??= from.clone();
    const board = boards[depth].copy(from);
    model.play(board, action);
    settle(model, board);
    let best = model.evaluate(board);
    if (depth > 1) {
      for (const next of this.choices(board)) {
        best = Math.min(best, this.scoreOf(board, next, depth - 1));
      }
    }
    return best + ACTION_COST;
  }
}
