// Searches that share the thread with other work. However many there are, they share one slice of it.
import { host } from './budget.ts';
import type { Sliced } from './sliced.ts';
import type { Solution, SolveOptions } from './solution.ts';
import type { Solving } from './solver.ts';

/** How long the searches keep the thread before other work runs. */
const SLICE_MS = 15;
const TURN_MS = 3;
/** For the coach. Each pause costs a millisecond or more. */
const LONG_SLICE_MS = 40;

interface Job {
  readonly solving: Solving;
  readonly signal: SolveOptions['signal'];
  readonly resolve: (solution: Solution) => void;
  readonly reject: (error: unknown) => void;
}

const waiting: Job[] = [];
/** Of the present slice. Undefined between slices. */
let spentMs: number | undefined;

export function runInTurns(solving: Solving, signal: Job['signal']): Promise<Solution> {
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
    const job = waiting.shift() as Job;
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
