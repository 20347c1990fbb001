import { NO_NODE, type Node, type Nodes } from './nodes.ts';

/** From this many backtracks on, a node is due at even steps, and not as they double. */
export const LONGEST_INTERVAL = 1024;

// A node's note. The lowest three bits are the pruner's own.
export const FORMS_WON = 7;
const ON_TRAIL = 8;
const BACKTRACKS_SHIFT = 4;
const DEAD = -1;

/**
 * The nodes from the root to where the search is, with how often it has backtracked beneath each.
 * The next node mostly shares that way, so the counts are kept by one clock, and not one by one.
 */
export class Trail {
  private readonly way: Node[] = [];
  /** By depth: the clock at which that node's count would be 0, and the soonest at which any so far is due. */
  private readonly zeros: number[] = [];
  private readonly soonest: number[] = [];
  private readonly climbed: Node[] = [];
  private length = 0;
  private clock = 0;
  private readonly nodes: Nodes;

  constructor(nodes: Nodes) {
    this.nodes = nodes;
  }

  /** Counts a backtrack for the node and all above it, unless one is dead. Returns its depth, or else -1. */
  backtrackTo(node: Node): number {
    const { nodes, climbed, way } = this;
    let count = 0;
    let at = node;
    for (; at !== NO_NODE && (nodes.noteOf(at) & ON_TRAIL) === 0; at = nodes.parentOf(at))
      climbed[count++] = at;
    if (at !== NO_NODE && nodes.noteOf(at) === DEAD) return -1;
    while (this.length > 0 && way[this.length - 1] !== at) this.leave();
    while (count > 0) this.enter(climbed[--count] as Node);
    this.clock++;
    return this.length - 1;
  }

  /** Whether any node down to this depth is due to be asked about. */
  hasDue(depth: number): boolean {
    return depth >= 0 && (this.soonest[depth] as number) <= this.clock;
  }

  nodeAt(depth: number): Node {
    return this.way[depth] as Node;
  }

  backtracksAt(depth: number): number {
    return this.clock - (this.zeros[depth] as number);
  }

  /** After those from this depth on have been seen to. */
  reschedule(depth: number): void {
    for (let at = depth; at < this.length; at++) this.schedule(at);
  }

  kill(depth: number): void {
    while (this.length > depth) this.leave();
    this.nodes.setNote(this.way[depth] as Node, DEAD);
  }

  private enter(node: Node): void {
    const note = this.nodes.noteOf(node);
    this.nodes.setNote(node, note | ON_TRAIL);
    this.way[this.length] = node;
    this.zeros[this.length] = this.clock - (note >> BACKTRACKS_SHIFT);
    this.schedule(this.length++);
  }

  private leave(): void {
    const node = this.nodeAt(--this.length);
    const forms = this.nodes.noteOf(node) & FORMS_WON;
    this.nodes.setNote(node, forms | (this.backtracksAt(this.length) << BACKTRACKS_SHIFT));
  }

  private schedule(depth: number): void {
    const backtracks = this.backtracksAt(depth);
    const interval = Math.min(1 << (32 - Math.clz32(backtracks)), LONGEST_INTERVAL);
    const due = this.clock + interval - (backtracks & (interval - 1));
    this.soonest[depth] = depth > 0 ? Math.min(due, this.soonest[depth - 1] as number) : due;
  }
}
