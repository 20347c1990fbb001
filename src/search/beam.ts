import { type Action, type CountingEngine, MOST_ACTIONS, NO_ACTION } from './engine.ts';
import type { Frontier } from './frontier.ts';
import { NO_NODE, type Node } from './nodes.ts';
import type { Status } from './search.ts';
import type { TranspositionTable } from './transposition-table.ts';
import type { Workspace } from './workspace.ts';

const ACTIONS = new Int32Array(MOST_ACTIONS);
/** A waiting node keeps its estimate, plus this, where others keep their effort. */
const ESTIMATE_SHIFT = 0x2000;

export interface BeamScan {
  readonly engine: CountingEngine;
  /** How many positions it tries at each count of moves. */
  readonly width: number;
  /** The length of the known win. */
  readonly toBeat: number;
  readonly maxPositions: number;
}

/**
 * A beam search for a win in fewer moves than a known one. It takes the positions in order of the
 * moves that led to them, and tries only the most promising at each count.
 */
export class Beam {
  /** It is `exhausted` at its end, whether or not it has found a win. */
  status: Status = 'searching';
  positions = 0;
  /** Whether it has tried every position that could lead to a shorter win. */
  isComplete = true;
  /** The length of the shortest win so far. */
  toBeat: number;
  /** That win's last step, if it is this search's. */
  private winner: readonly [parent: Node, action: Action] | undefined;
  private moves = 0;
  /** How many more positions it may try at this count. */
  private room = 0;
  /** By a count of moves: the first of the nodes that wait. */
  private readonly levels: Int32Array;
  private readonly engine: CountingEngine;
  private readonly width: number;
  private readonly maxPositions: number = Infinity;
  private readonly table: TranspositionTable;
  private readonly frontier: Frontier;

  constructor({ engine, width, toBeat, maxPositions }: BeamScan, workspace: Workspace) {
    this.maxPositions = maxPositions;
    this.engine = engine;
    this.width = width;
    this.toBeat = toBeat;
    this.levels = new Int32Array(toBeat);
    this.table = workspace.table;
    this.frontier = workspace.frontier;
    workspace.clear();
    this.moves = this.play(engine.safeAction());
    if (!engine.isWon()) this.expand(NO_NODE, 0);
    else if (this.moves < toBeat) this.winner = [NO_NODE, NO_ACTION];
  }

  /** The actions of the shorter win, less the safe ones, if it has found one. */
  line(): Action[] | undefined {
    if (!this.winner) return undefined;
    const [parent, action] = this.winner;
    return parent === NO_NODE ? [] : [...this.table.nodes.lineTo(parent), action];
  }

  /** Searches until it has met about this many more positions. */
  advance(positions: number): void {
    const { engine, table, frontier } = this;
    const { nodes } = frontier;
    for (const end = this.positions + positions; this.positions < end; ) {
      if (this.status !== 'searching') return;
      const waiting = frontier.pop();
      if (waiting === NO_NODE) {
        this.nextLevel();
        continue;
      }
      const parent = nodes.parentOf(waiting);
      const action = nodes.actionOf(waiting);
      nodes.free(waiting);
      if (this.room === 0) this.isComplete = false;
      else {
        table.load(parent, engine);
        this.play(action);
        this.expand(parent, action);
      }
    }
  }

  private nextLevel(): void {
    const { frontier } = this;
    const { nodes } = frontier;
    if (++this.moves >= this.toBeat) this.status = 'exhausted';
    this.room = this.width;
    frontier.clear();
    for (let node = this.levels[this.moves] ?? NO_NODE; node !== NO_NODE; ) {
      const next = nodes.noteOf(node);
      frontier.push(0, node, nodes.effortOf(node));
      node = next;
    }
  }

  /** The engine's position, unless it has been met before, and so in no more moves. */
  private expand(parent: Node, action: Action): void {
    const { engine, table, levels } = this;
    const { nodes } = this.frontier;
    if (!table.reserve(1) || !nodes.reserve(MOST_ACTIONS)) {
      this.status = 'full';
      return;
    }
    engine.save(table.nodes.words, table.draft);
    const node = table.add(engine, parent, action, 0);
    if (node === NO_NODE) return;
    this.room--;
    const count = engine.listActions(ACTIONS, true);
    if (this.positions + count > this.maxPositions) {
      this.status = 'spent';
      return;
    }
    this.positions += count;
    for (let index = 0; index < count; index++) {
      const next = ACTIONS[index] as Action;
      if (index > 0) table.load(node, engine);
      const moves = this.moves + this.play(next);
      const needed = engine.movesNeeded();
      if (moves + needed >= this.toBeat) continue;
      if (engine.isWon()) {
        this.toBeat = moves;
        this.winner = [node, next];
        continue;
      }
      const waiting = nodes.take();
      const estimate = engine.estimate(needed) + ESTIMATE_SHIFT;
      nodes.write(waiting, node, next, estimate);
      nodes.setNote(waiting, levels[moves] as Node);
      levels[moves] = waiting;
    }
  }

  /** Plays an action and the safe ones after it, and returns how many moves they are. */
  private play(action: Action): number {
    const { engine } = this;
    let moves = 0;
    for (let next = action; next !== NO_ACTION; next = engine.safeAction()) {
      moves += engine.effortOf(next);
      engine.play(next);
    }
    return moves;
  }
}
