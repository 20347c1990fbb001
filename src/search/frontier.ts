import type { Action } from './engine.ts';
import { StagedQueue } from './staged-queue.ts';
import { NO_NODE, type Node, NodeStore } from './transposition-table.ts';

// An entry's words.
const NODE = 0;
const ACTION = 1;
const LINK = 2;
const WIDTH = 3;

/** A stage tells scores apart from this far below its first one to this far above. */
const BELOW = 6144;
const ABOVE = 2047;
const FIRST_ENTRIES = 1 << 15;

/** The actions waiting to be tried, by the stage of the game that they lead to. */
export class Frontier {
  /** What the last `pop` took. */
  node: Node = NO_NODE;
  action: Action = 0;
  private readonly entries: NodeStore;
  /** The first of the entries that have been taken, and can be used again. */
  private spare: Node = NO_NODE;
  private readonly queue: StagedQueue;
  private readonly firstScores = new Int32Array(256);
  private readonly isStarted = new Uint8Array(256);

  constructor(bytes: number) {
    const most = Math.floor(bytes / 4 / WIDTH) - FIRST_ENTRIES;
    this.entries = new NodeStore(WIDTH, FIRST_ENTRIES, most);
    this.queue = new StagedQueue(this.entries, LINK, BELOW + ABOVE);
  }

  get size(): number {
    return this.queue.size;
  }

  clear(): void {
    this.entries.size = 0;
    this.spare = NO_NODE;
    this.queue.clear();
    this.isStarted.fill(0);
  }

  reserve(more: number): boolean {
    return this.entries.reserve(more);
  }

  /** `score` is a whole number. */
  push(stage: number, score: number, node: Node, action: Action): void {
    const { entries, firstScores } = this;
    let entry = this.spare;
    if (entry === NO_NODE) entry = ++entries.size;
    else this.spare = entries.get(entry, LINK);
    entries.set(entry, NODE, node);
    entries.set(entry, ACTION, action);
    if (this.isStarted[stage] === 0) {
      this.isStarted[stage] = 1;
      firstScores[stage] = score;
    }
    this.queue.push(stage, entry, Math.max(0, BELOW + score - (firstScores[stage] as number)));
  }

  /** Passes the turn to the next stage. */
  moveOn(): void {
    this.queue.moveOn();
  }

  /** Only while `size` is above 0. */
  pop(): void {
    const { entries } = this;
    const entry = this.queue.pop();
    this.node = entries.get(entry, NODE);
    this.action = entries.get(entry, ACTION);
    entries.set(entry, LINK, this.spare);
    this.spare = entry;
  }
}
