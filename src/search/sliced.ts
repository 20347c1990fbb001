/** Work that pauses every few milliseconds. To cancel it, stop asking for more. */
export type Sliced<T> = Generator<undefined, T, void>;

export function runToEnd<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
