import { host } from './budget.ts';
import type { SolveOptions } from './solution.ts';

/** Work that pauses every few milliseconds. To cancel it, stop asking for more. */
export type Sliced<T> = Generator<undefined, T, void>;

export function runToEnd<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A time by which sliced work must end, or be dropped. */
export class Deadline {
  /** Whether work has been dropped, here or in a part. */
  isMissed = false;
  private readonly end: number;
  private readonly whole: Deadline | undefined;

  constructor(ms = Infinity, whole?: Deadline) {
    this.end = host.performance.now() + ms;
    this.whole = whole;
  }

  get msLeft(): number {
    return this.end - host.performance.now();
  }

  /** This share of the time that is left. */
  part(share: number): Deadline {
    return new Deadline(share * this.msLeft, this);
  }

  /** The first slice always runs, so an answer that is already known is never lost. */
  *run<T, U>(work: Sliced<T>, ifLate: U): Sliced<T | U> {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (host.performance.now() >= this.end) break;
      yield;
    }
    for (let late: Deadline | undefined = this; late; late = late.whole) late.isMissed = true;
    return ifLate;
  }
}

/** For news of progress, most of which nobody needs. */
export function throttled<T>(ms: number, tell: (news: T) => void): (news: T) => void {
  let quietUntil = 0;
  return (news) => {
    if (host.performance.now() < quietUntil) return;
    quietUntil = host.performance.now() + ms;
    tell(news);
  };
}

/** How long the work in hand keeps the thread before other tasks run, however much of it there is. */
const SLICE_MS = 15;

interface Job<T> {
  readonly work: Sliced<T>;
  readonly signal: SolveOptions['signal'];
  resolve(result: T): void;
  reject(error: unknown): void;
}

const waiting: Job<unknown>[] = [];
/** Of the present slice. Undefined between slices. */
let spentMs: number | undefined;

/** Runs work to its end, in turns with any other, and lets other tasks run meanwhile. */
export function runPausing<T>(work: Sliced<T>, signal?: Job<T>['signal']): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.push({ work, signal, resolve, reject });
    takeTurns();
  });
}

function takeTurns(): void {
  if (spentMs === undefined) host.setTimeout(nextSlice, 0);
  spentMs ??= 0;
  while (spentMs < SLICE_MS && waiting.length > 0) {
    const job = waiting.shift() as Job<unknown>;
    const began = host.performance.now();
    try {
      const step = job.work.next();
      if (step.done) job.resolve(step.value);
      else waiting.push(job);
    } catch (error) {
      job.reject(error);
    }
    spentMs += host.performance.now() - began;
  }
}

function nextSlice(): void {
  spentMs = undefined;
  // An aborted search only has to say so, and should not queue for that.
  waiting.sort((a, b) => Number(b.signal?.aborted === true) - Number(a.signal?.aborted === true));
  if (waiting.length > 0) takeTurns();
}
