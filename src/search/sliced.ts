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

  /** This share of the time that is left. */
  part(share: number): Deadline {
    return new Deadline(share * (this.end - host.performance.now()), this);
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

// Searches that share the thread with other work. However many there are, they share one slice of it.

/** How long the searches keep the thread before other work runs. */
const SLICE_MS = 15;
const TURN_MS = 3;
/** For the coach. Each pause costs a millisecond or more. */
const LONG_SLICE_MS = 40;

interface Job<T> {
  readonly solving: { run(sliceMs: number): T | undefined };
  readonly signal: SolveOptions['signal'];
  resolve(solution: T): void;
  readonly reject: (error: unknown) => void;
}

const waiting: Job<unknown>[] = [];
/** Of the present slice. Undefined between slices. */
let spentMs: number | undefined;

export function runInTurns<T>(solving: Job<T>['solving'], signal: Job<T>['signal']): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.push({ solving, signal, resolve, reject });
    work();
  });
}

/** Runs work to its end, and lets other work run between its slices. */
export async function runPausing<T>(sliced: Sliced<T>): Promise<T> {
  let pauseAt = host.performance.now() + LONG_SLICE_MS;
  for (;;) {
    const step = sliced.next();
    if (step.done) return step.value;
    if (host.performance.now() < pauseAt) continue;
    await new Promise<void>((resolve) => host.setTimeout(resolve, 0));
    pauseAt = host.performance.now() + LONG_SLICE_MS;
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

function work(): void {
  if (spentMs === undefined) host.setTimeout(nextSlice, 0);
  spentMs ??= 0;
  while (spentMs < SLICE_MS && waiting.length > 0) {
    const job = waiting.shift() as Job<unknown>;
    const began = host.performance.now();
    try {
      const solution = job.solving.run(TURN_MS);
      if (solution) job.resolve(solution);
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
  if (waiting.length > 0) work();
}
