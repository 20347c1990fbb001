// Takes the worker's questions in turn, and drops those that are no longer wanted.

import type { Sliced } from '../../search/sliced.ts';

/** A question makes any earlier one in its lane unwanted. */
export type Lane = 'hint' | 'winnability' | 'playback' | 'deal' | 'grade';

const WORK_MS = 20;
const latest = new Map<Lane, unknown>();
/** One search at a time, so that only one needs memory. */
let queue: Promise<unknown> = Promise.resolve();

export function cancel(lane: Lane): void {
  latest.delete(lane);
}

/** Resolves to undefined if the answer is no longer wanted. */
export async function inLane<T>(
  lane: Lane,
  start: () => Promise<Sliced<T>>,
): Promise<T | undefined> {
  latest.set(lane, start);
  const isWanted = (): boolean => latest.get(lane) === start;
  while (isWanted()) {
    const turn: Promise<Finished<T>> = queue.then(() =>
      // The indicator's search has no time limit, so it gives way to any later question.
      run(start, () => isWanted() && (lane !== 'winnability' || queue === place)),
    );
    const place = turn.catch(() => {});
    queue = place;
    const finished = await turn;
    if (finished) return finished.value;
  }
  return undefined;
}

type Finished<T> = { readonly value: T } | undefined;

async function run<T>(
  start: () => Promise<Sliced<T>>,
  goesOn: () => boolean,
): Promise<Finished<T>> {
  if (!goesOn()) return undefined;
  const work = await start();
  while (goesOn()) {
    const pauseAt = performance.now() + WORK_MS;
    do {
      const step = work.next();
      if (step.done) return step;
    } while (performance.now() < pauseAt);
    // A busy worker hears no messages.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}
