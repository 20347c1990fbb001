const NONE = -1;

/** Whole numbers below `capacity`, by a small cost. Of those that cost least, the newest is next. */
export class Queue {
  /** A linked stack for each cost. */
  private readonly tops: Int32Array;
  private readonly beneath: Int32Array;
  private least = 0;
  private most = 0;

  constructor(capacity: number, mostCost: number) {
    this.tops = new Int32Array(mostCost + 1).fill(NONE);
    this.beneath = new Int32Array(capacity);
  }

  clear(): void {
    for (let cost = this.least; cost <= this.most; cost++) this.tops[cost] = NONE;
    this.least = this.tops.length;
    this.most = 0;
  }

  add(item: number, wantedCost: number): void {
    const cost = Math.min(wantedCost, this.tops.length - 1);
    this.beneath[item] = this.tops[cost] as number;
    this.tops[cost] = item;
    if (cost < this.least) this.least = cost;
    if (cost > this.most) this.most = cost;
  }

  /** Removes the next item. Negative if there is none. */
  take(): number {
    for (; this.least <= this.most; this.least++) {
      const item = this.tops[this.least] as number;
      if (item === NONE) continue;
      this.tops[this.least] = this.beneath[item] as number;
      return item;
    }
    return NONE;
  }
}
