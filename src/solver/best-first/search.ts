import type { Board } from './board.ts';
import { Frontier, MOST_NODES } from './frontier.ts';
import { type Action, type Model, settle } from './model.ts';
import { NO_NODE, Visited } from './visited.ts';

export type Status = 'searching' | 'won' | 'exhausted' | 'full';

/** A best-first search that drops no position, so that running out of them proves a loss. */
export class Search {
  status: Status = 'searching';
  /** How many have been evaluated. */
  positions = 0;
  private readonly model: Model;
  private readonly start: Board;
  private readonly memoryBytes: number;
  private readonly visited: Visited;
  private readonly frontier = new Frontier();
  private readonly board: Board;
  private readonly child: Board;
  private winner = NO_NODE;

  constructor(model: Model, start: Board, memoryBytes: number) {
    this.model = model;
    this.start = start;
    this.memoryBytes = memoryBytes;
    this.visited = new Visited(model);
    this.board = start.clone();
    this.child = start.clone();
    settle(model, this.board);
    const root = this.visited.add(this.board, NO_NODE);
    if (this.board.isEmpty()) this.win(root);
    else this.expand(root);
  }

  /** Searches until it has evaluated about this many positions in all, or its status changes. */
  advanceTo(positions: number): void {
    const { model, visited, frontier, board } = this;
    while (this.status === 'searching' && this.positions < positions) {
      if (frontier.size === 0) {
        this.status = 'exhausted';
        return;
      }
      frontier.pop();
      visited.read(frontier.node, board);
      model.play(board, frontier.action);
      settle(model, board);
      const node = visited.add(board, frontier.node);
      if (node === NO_NODE) continue;
      frontier.moveOn();
      this.expand(node);
    }
  }

  /** The winning actions, less the safe ones, on the piles as they were given. */
  line(): Action[] {
    const { model, visited } = this;
    const path: number[] = [];
    for (let node = this.winner; node > 0; node = visited.parentOf(node)) path.unshift(node);
    const line: Action[] = [];
    const board = this.start.clone();
    settle(model, board);
    for (const node of path) {
      const leadsThere = (action: Action): boolean =>
        visited.find(this.after(board, action)) === node;
      const action = model.actions(board).find(leadsThere) as Action;
      model.play(board, action);
      line.push(action);
      settle(model, board);
    }
    return line;
  }

  private expand(node: number): void {
    const { model, visited, frontier, board } = this;
    // The actions must be those of the sorted piles, which is how they will be found again.
    visited.read(node, board);
    const cost = (visited.depthOf(node) + 1) * model.actionCost;
    for (const action of model.actions(board)) {
      const child = this.after(board, action);
      this.positions++;
      if (child.isEmpty()) {
        this.win(visited.add(child, node));
        return;
      }
      frontier.push(model.stage(child), cost + model.evaluate(child), node, action);
    }
    const isFull = visited.bytesUsed + frontier.bytesUsed > this.memoryBytes;
    if (isFull || visited.count === MOST_NODES - 1) this.status = 'full';
  }

  private after(board: Board, action: Action): Board {
    this.model.play(this.child.copy(board), action);
    settle(this.model, this.child);
    return this.child;
  }

  private win(node: number): void {
    this.winner = node;
    this.status = 'won';
  }
}
