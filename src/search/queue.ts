import { NO_NODE, type Node, type NodeStore } from './node-store.ts';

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
