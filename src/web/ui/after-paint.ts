// Work that can wait lets the answer to a tap reach the screen first, which a slow phone would feel.

/** A hidden page paints no frames. */
const LONGEST_WAIT_MS = 100;

const jobs: (() => void)[] = [];
let isScheduled = false;

/** Calls back once the next frame is out, in order and in a task of its own. */
export function afterPaint(job: () => void): void {
  jobs.push(job);
  if (isScheduled) return;
  isScheduled = true;
  const timer = setTimeout(runNext, LONGEST_WAIT_MS);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(runNext);
  });
}

export function nextPaint(): Promise<void> {
  return new Promise(afterPaint);
}

export function isWorkWaiting(): boolean {
  return jobs.length > 0;
}

/** No press may meet a card or a button that is out of date. */
export function catchUpBeforePresses(): void {
  const catchUp = (): void => {
    while (isWorkWaiting()) jobs.shift()?.();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, catchUp, true);
}

function runNext(): void {
  const job = jobs.shift();
  isScheduled = isWorkWaiting();
  if (isScheduled) setTimeout(runNext);
  job?.();
}
