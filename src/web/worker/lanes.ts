// Takes the worker's questions in turn, and drops those that are no longer wanted.

import { runPausing, type Sliced } from '../../search/sliced.ts';

/** A question makes any earlier one in its lane unwanted. */
export type Lane = 'hint' | 'winnability' | 'playback' | 'deal' | 'grade';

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
    // The indicator's search has no time limit, so it gives way to any later question.
    const goesOn = (): boolean => isWanted() && (lane !== 'winnability' || queue === place);
    // A busy worker hears no messages, so the work pauses.
    const turn = queue.then(async () => goesOn() && runPausing(asLongAs(goesOn, await start())));
    const place = turn.catch(() => {});
    queue = place;
    const finished = await turn;
    if (finished) return finished.value;
  }
  return undefined;
}

/** False if the work was stopped. */
function* asLongAs<T>(goesOn: () => boolean, work: Sliced<T>): Sliced<{ value: T } | false> {
  while (goesOn()) {
    const step = work.next();
    if (step.done) return step;
    yield;
  }
  return false;
}
