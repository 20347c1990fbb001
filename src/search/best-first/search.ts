import { NO_NODE } from '../node-store.ts';
import { Frontier } from './frontier.ts';
import { type Action, type Model, settle } from './model.ts';
import type { PackedPiles } from './packed-piles.ts';
import { Visited } from './visited.ts';

export type Status = 'searching' | 'won' | 'exhausted' | 'full';

/** A best-first search that drops no position, so that running out of them proves a loss. */
export class Search {
  status: Status = 'searching';
  /** How many have been evaluated. */
  positions = 0;
  private readonly model: Model;
  private readonly start: PackedPiles;
  private readonly memoryBytes: number;
  private readonly visited: Visited;
  private readonly frontier: Frontier;
  private readonly packed: PackedPiles;
  private readonly child: PackedPiles;
  private winner = NO_NODE;

  constructor(model: Model, start: PackedPiles, memoryBytes: number) {
    this.model = model;
    this.start = start;
    this.memoryBytes = memoryBytes;
    this.visited = new Visited(model, memoryBytes);
    this.frontier = new Frontier(memoryBytes);
    this.packed = start.clone();
    this.child = start.clone();
    settle(model, this.packed);
    const root = this.visited.add(this.packed, NO_NODE);
    if (this.packed.isEmpty()) this.win(root);
    else this.expand(root);
  }

  /** Searches until it has evaluated about this many positions in all, or its status changes. */
  advanceTo(positions: number): void {
    const { model, visited, frontier, packed } = this;
    while (this.status === 'searching' && this.positions < positions) {
      if (frontier.size === 0) {
        this.status = 'exhausted';
        return;
      }
      frontier.pop();
      visited.read(frontier.node, packed);
      model.play(packed, frontier.action);
      settle(model, packed);
      const node = visited.add(packed, frontier.node);
      if (node === NO_NODE) continue;
      frontier.moveOn();
      this.expand(node);
    }
  }

  /** The winning actions, less the safe ones, on the piles as they were given. */
  line(): Action[] {
    const { model, visited } = this;
    const path: number[] = [];
    for (let node = this.winner; visited.parentOf(node) !== NO_NODE; node = visited.parentOf(node))
      path.unshift(node);
    const line: Action[] = [];
    const packed = this.start.clone();
    settle(model, packed);
    for (const node of path) {
      const leadsThere = (action: Action): boolean =>
        visited.find(this.after(packed, action)) === node;
      const action = model.actions(packed).find(leadsThere) as Action;
      model.play(packed, action);
      line.push(action);
      settle(model, packed);
    }
    return line;
  }

  private expand(node: number): void {
    const { model, visited, frontier, packed } = this;
    // The actions must be those of the sorted piles, which is how they will be found again.
    visited.read(node, packed);
    const cost = (visited.depthOf(node) + 1) * model.actionCost;
    const actions = model.actions(packed);
    const isFull = visited.table.bytesUsed + frontier.bytesUsed > this.memoryBytes;
    if (isFull || !visited.table.reserve(2) || !frontier.reserve(actions.length)) {
      this.status = 'full';
      return;
    }
    // A queue gives the newest of equals first, and that should be the lowest action.
    for (const action of sortDown(actions)) {
      const child = this.after(packed, action);
      this.positions++;
      if (child.isEmpty()) {
        this.win(visited.add(child, node));
        return;
      }
      frontier.push(model.stage(child), cost + model.evaluate(child), node, action);
    }
  }

  private after(packed: PackedPiles, action: Action): PackedPiles {
    this.model.play(this.child.copy(packed), action);
    settle(this.model, this.child);
    return this.child;
  }

  private win(node: number): void {
    this.winner = node;
    this.status = 'won';
  }
}

/** By insertion, which on lists this short is several times as fast as `sort`. */
function sortDown(actions: Action[]): Action[] {
  for (let next = 1; next < actions.length; next++) {
    const action = actions[next] as Action;
    let at = next;
    for (; at > 0 && (actions[at - 1] as Action) < action; at--)
      actions[at] = actions[at - 1] as Action;
    actions[at] = action;
  }
  return actions;
}
