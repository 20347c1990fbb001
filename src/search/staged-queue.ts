import { NO_NODE, type Node, type NodeStore } from './transposition-table.ts';

/**
 * A queue for each stage of a game. The stages take turns, so a hopeless corner of one cannot
 * swallow the whole budget.
 */
export class StagedQueue {
  size = 0;
  private readonly queues: (Queue | undefined)[] = [];
  private stage = 0;
  private readonly newQueue: () => Queue;

  /** As for a Queue. */
  constructor(nodes: NodeStore, link: number, mostScore: number) {
    this.newQueue = () => new Queue(nodes, link, mostScore);
  }

  clear(): void {
    for (const queue of this.queues) queue?.clear();
    this.size = 0;
    this.stage = 0;
  }

  push(stage: number, node: Node, score: number): void {
    const { queues } = this;
    while (queues.length <= stage) queues.push(undefined);
    queues[stage] ??= this.newQueue();
    queues[stage].push(node, score);
    this.size++;
  }

  /** Passes the turn to the next stage. */
  moveOn(): void {
    this.stage = (this.stage === 0 ? this.queues.length : this.stage) - 1;
  }

  /** From the stage whose turn it is, or the next that has a node. NO_NODE when none is left. */
  pop(): Node {
    if (this.size === 0) return NO_NODE;
    let node = this.queues[this.stage]?.pop();
    for (; !node; node = this.queues[this.stage]?.pop()) this.moveOn();
    this.size--;
    return node;
  }
}

/** Nodes waiting to be searched, lowest score first and then newest: a linked list for each score. */
export class Queue {
  private readonly firsts: Int32Array;
  private lowest: number;
  private highest = 0;
  private readonly nodes: NodeStore;
  private readonly link: number;

  /** `link` is the word of each node that is the queue's to use. Scores are cut to `mostScore`. */
  constructor(nodes: NodeStore, link: number, mostScore: number) {
    this.nodes = nodes;
    this.link = link;
    this.firsts = new Int32Array(mostScore + 1);
    this.lowest = mostScore + 1;
  }

  clear(): void {
    for (let score = this.lowest; score <= this.highest; score++) this.firsts[score] = NO_NODE;
    this.lowest = this.firsts.length;
    this.highest = 0;
  }

  push(node: Node, score: number): void {
    const list = Math.min(score, this.firsts.length - 1);
    this.nodes.set(node, this.link, this.firsts[list] as number);
    this.firsts[list] = node;
    if (list < this.lowest) this.lowest = list;
    if (list > this.highest) this.highest = list;
  }

  /** NO_NODE when none is left. */
  pop(): Node {
    for (; this.lowest <= this.highest; this.lowest++) {
      const node = this.firsts[this.lowest] as number;
      if (node === NO_NODE) continue;
      this.firsts[this.lowest] = this.nodes.get(node, this.link);
      return node;
    }
    return NO_NODE;
  }
}
