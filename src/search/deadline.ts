import { host } from './budget.ts';
import type { Sliced } from './sliced.ts';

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
