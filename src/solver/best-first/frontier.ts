import type { Action } from './model.ts';

// An entry is one exact double: 13 bits of score, 24 of node and 16 of action.
const ACTIONS = 2 ** 16;
export const MOST_NODES = 2 ** 24;
const WORST_SCORE = 2 ** 13 - 1;
/** Eight, with an array's spare room and its copy while it grows. */
const BYTES_PER_ENTRY = 16;

/**
 * The actions waiting to be tried: a heap for each stage of the game, lowest score first and then
 * newest. The stages take turns, so a hopeless corner of one cannot swallow the whole budget.
 */
export class Frontier {
  size = 0;
  /** What the last `pop` took. */
  node = 0;
  action: Action = 0;
  private readonly heaps: number[][] = [];
  private stage = 0;

  get bytesUsed(): number {
    return this.size * BYTES_PER_ENTRY;
  }

  push(stage: number, score: number, node: number, action: Action): void {
    while (this.heaps.length <= stage) this.heaps.push([]);
    const heap = this.heaps[stage] as number[];
    const rank = Math.min(Math.round(score), WORST_SCORE) * MOST_NODES + (MOST_NODES - 1 - node);
    const entry = rank * ACTIONS + action;
    let at = heap.length;
    for (; at > 0 && (heap[(at - 1) >> 1] as number) > entry; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1] as number;
    }
    heap[at] = entry;
    this.size++;
  }

  /** Passes the turn to the next stage. */
  moveOn(): void {
    this.stage = (this.stage === 0 ? this.heaps.length : this.stage) - 1;
  }

  /** Only while `size` is above 0. */
  pop(): void {
    while (this.heaps[this.stage]?.length === 0) this.moveOn();
    const heap = this.heaps[this.stage] as number[];
    const entry = heap[0] as number;
    const last = heap.pop() as number;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && (heap[child + 1] as number) < (heap[child] as number)) child++;
      if ((heap[child] as number) >= last) break;
      heap[at] = heap[child] as number;
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    this.size--;
    const rank = Math.floor(entry / ACTIONS);
    this.action = entry - rank * ACTIONS;
    this.node = MOST_NODES - 1 - (rank - Math.floor(rank / MOST_NODES) * MOST_NODES);
  }
}
