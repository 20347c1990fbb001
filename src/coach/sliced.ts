/** Work that pauses every few milliseconds, so that a worker can hear that it is no longer wanted. */
export type Sliced<T> = Generator<void, T, void>;

export function runToEnd<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
