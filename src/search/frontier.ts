import { NO_NODE, type Node, type Nodes } from './nodes.ts';

/** A queue tells scores apart from this far below its first one to this far above. */
const BELOW = 6144;
const ABOVE = 2047;
const WORST = BELOW + ABOVE;

/** A bucket queue: a linked list of nodes for each score, newest first. */
class Queue {
  readonly firsts = new Int32Array(WORST + 1);
  /** The lists that may hold a node. */
  lowest = WORST + 1;
  highest = -1;
  /** The score of list 0. */
  base = 0;
}

/**
 * The nodes that wait to be tried, lowest score first. Each stage of a game has a queue. They take
 * turns, so a hopeless corner of one cannot swallow the whole budget.
 */
export class Frontier {
  readonly nodes: Nodes;
  private readonly queues: (Queue | undefined)[] = [];
  private stage = 0;
  /** No lower stage has a node. */
  private deepest = 0;

  constructor(nodes: Nodes) {
    this.nodes = nodes;
  }

  clear(): void {
    for (const queue of this.queues) {
      if (!queue || queue.highest < 0) continue;
      queue.firsts.fill(NO_NODE, queue.lowest, queue.highest + 1);
      queue.lowest = WORST + 1;
      queue.highest = -1;
    }
    this.stage = 0;
  }

  /** `score` is a whole number. */
  push(stage: number, node: Node, score: number): void {
    const { queues } = this;
    while (queues.length <= stage) queues.push(undefined);
    queues[stage] ??= new Queue();
    const queue = queues[stage];
    if (queue.highest < 0) queue.base = score - BELOW;
    const list = Math.max(0, Math.min(score - queue.base, WORST));
    this.nodes.setNote(node, queue.firsts[list] as Node);
    queue.firsts[list] = node;
    if (stage < this.deepest) this.deepest = stage;
    if (list < queue.lowest) queue.lowest = list;
    if (list > queue.highest) queue.highest = list;
  }

  /** Passes the turn to the next stage. */
  moveOn(): void {
    this.stage = (this.stage === 0 ? this.queues.length : this.stage) - 1;
  }

  /** From the stage whose turn it is, or the next that has a node. NO_NODE when none is left. */
  pop(): Node {
    for (let left = this.queues.length; left > 0; left--, this.moveOn()) {
      const node = this.popFrom(this.queues[this.stage]);
      if (node !== NO_NODE) return node;
    }
    return NO_NODE;
  }

  /** From the stage nearest the end that has a node, whatever the turn. */
  popDeepest(): Node {
    for (; this.deepest < this.queues.length; this.deepest++) {
      const node = this.popFrom(this.queues[this.deepest]);
      if (node !== NO_NODE) return node;
    }
    return NO_NODE;
  }

  private popFrom(queue: Queue | undefined): Node {
    for (; queue && queue.lowest <= queue.highest; queue.lowest++) {
      const node = queue.firsts[queue.lowest] as Node;
      if (node === NO_NODE) continue;
      queue.firsts[queue.lowest] = this.nodes.noteOf(node);
      return node;
    }
    return NO_NODE;
  }
}
