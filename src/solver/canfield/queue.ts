import { NO_NODE, type Node, type Table } from './table.ts';

const SCORES = 2048;

/** Nodes waiting to be searched, lowest score first and then newest: a list for each score. */
export class Queue {
  private readonly firsts = new Int32Array(SCORES);
  private lowest = SCORES;
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  clear(): void {
    this.firsts.fill(NO_NODE);
    this.lowest = SCORES;
  }

  push(node: Node, score: number): void {
    const list = Math.min(score, SCORES - 1);
    this.table.link(node, this.firsts[list] as number);
    this.firsts[list] = node;
    if (list < this.lowest) this.lowest = list;
  }

  /** NO_NODE when none is left. */
  pop(): Node {
    for (; this.lowest < SCORES; this.lowest++) {
      const node = this.firsts[this.lowest] as number;
      if (node === NO_NODE) continue;
      this.firsts[this.lowest] = this.table.nextInQueue(node);
      return node;
    }
    return NO_NODE;
  }
}
