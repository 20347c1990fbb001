import { type Action, type Engine, MOST_ACTIONS, NO_ACTION } from './engine.ts';
import { NO_NODE, type Node } from './nodes.ts';
import { type Packed, TranspositionTable } from './transposition-table.ts';

/** An engine that can tell its likelier actions without playing them. */
export interface DivingEngine extends Engine {
  /** Writes a promise for each listed action: within 16,000 of 0, and the higher the sooner it is tried. */
  weighActions(actions: Int32Array, count: number, promises: Int32Array): void;
}

/** No dive goes further, so it fits in the first room of any table. */
const LONGEST_DIVE = 1000;

// No dive pauses, so all can share these.
const ACTIONS = new Int32Array(MOST_ACTIONS);
const PROMISES = new Int32Array(MOST_ACTIONS);
/** The actions that wait, each under its promise, and the nodes that they are from. */
const WAITING = new Int32Array(64 * LONGEST_DIVE);
const PARENTS = new Int16Array(WAITING.length);

/**
 * A short depth-first search, which scores no position and keeps no queue. It wins an easy deal in
 * about as many positions as the win has moves, but never gets out of an early mistake.
 */
export class Dive {
  positions = 0;
  private winner: Node = NO_NODE;
  private readonly table: TranspositionTable;

  /** For positions of the same shape as this one. */
  constructor(shape: Packed) {
    this.table = new TranspositionTable(shape, 1024, 0);
  }

  /** From the engine's position, which it leaves elsewhere. Running out of positions to try proves a loss. */
  run(engine: DivingEngine, maxPositions: number): 'won' | 'exhausted' | 'spent' {
    const { table } = this;
    const limit = Math.min(maxPositions, LONGEST_DIVE);
    table.clear(2 * limit);
    const { nodes } = table;
    this.positions = 0;
    let parent = NO_NODE;
    let action = engine.safeAction();
    for (let waiting = 0; ; ) {
      for (let next = action; next !== NO_ACTION; next = engine.safeAction()) engine.play(next);
      engine.save(nodes.words, table.draft);
      const node = table.add(engine, parent, action, 0);
      if (node !== NO_NODE) {
        this.positions++;
        this.winner = node;
        if (engine.isWon()) return 'won';
        if (this.positions >= limit) return 'spent';
        waiting = stackActions(engine, node, waiting);
      }
      if (waiting === 0) return 'exhausted';
      parent = PARENTS[--waiting] as Node;
      action = (WAITING[waiting] as number) & 0xffff;
      if (parent !== node) engine.load(nodes.words, nodes.positionOf(parent));
    }
  }

  /** The winning actions, less the safe ones. */
  line(): Action[] {
    return this.table.nodes.lineTo(this.winner);
  }
}

/** Puts the likeliest on top, and returns the stack's new size. */
function stackActions(engine: DivingEngine, node: Node, start: number): number {
  const count = engine.listActions(ACTIONS, false);
  if (count > 1) engine.weighActions(ACTIONS, count, PROMISES);
  for (let index = 0; index < count; index++) {
    const entry = ((PROMISES[index] as number) << 16) | (ACTIONS[index] as Action);
    let at = start + index;
    PARENTS[at] = node;
    for (; at > start && (WAITING[at - 1] as number) > entry; at--)
      WAITING[at] = WAITING[at - 1] as number;
    WAITING[at] = entry;
  }
  return start + count;
}
