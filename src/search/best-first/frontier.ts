import { NO_NODE, type Node, NodeStore } from '../node-store.ts';
import { Queue } from '../queue.ts';
import type { Action } from './model.ts';

// An entry's words.
const NODE = 0;
const ACTION = 1;
const LINK = 2;
const WIDTH = 3;

const WORST_SCORE = 2 ** 13 - 1;
const FIRST_ENTRIES = 1 << 16;

/**
 * The actions waiting to be tried: a queue for each stage of the game. The stages take turns, so a
 * hopeless corner of one cannot swallow the whole budget.
 */
export class Frontier {
  size = 0;
  /** What the last `pop` took. */
  node: Node = NO_NODE;
  action: Action = 0;
  private readonly entries: NodeStore;
  /** Entries that have been taken, to be used again. */
  private readonly spare: Queue;
  private readonly queues: (Queue | undefined)[] = [];
  private stage = 0;

  constructor(bytes: number) {
    this.entries = new NodeStore(WIDTH, FIRST_ENTRIES, Math.floor(bytes / 4 / WIDTH));
    this.spare = new Queue(this.entries, LINK, 0);
  }

  get bytesUsed(): number {
    return 4 * WIDTH * this.entries.size;
  }

  reserve(more: number): boolean {
    return this.entries.reserve(more);
  }

  push(stage: number, score: number, node: Node, action: Action): void {
    const { entries, queues } = this;
    const entry = this.spare.pop() || ++entries.size;
    entries.set(entry, NODE, node);
    entries.set(entry, ACTION, action);
    while (queues.length <= stage) queues.push(undefined);
    queues[stage] ??= new Queue(entries, LINK, WORST_SCORE);
    queues[stage].push(entry, Math.round(score));
    this.size++;
  }

  /** Passes the turn to the next stage. */
  moveOn(): void {
    this.stage = (this.stage === 0 ? this.queues.length : this.stage) - 1;
  }

  /** Only while `size` is above 0. */
  pop(): void {
    let entry = this.queues[this.stage]?.pop();
    for (; !entry; entry = this.queues[this.stage]?.pop()) this.moveOn();
    this.node = this.entries.get(entry, NODE);
    this.action = this.entries.get(entry, ACTION);
    this.spare.push(entry, 0);
    this.size--;
  }
}
