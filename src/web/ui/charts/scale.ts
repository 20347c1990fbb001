/** An axis. */
export interface Scale {
  /** Round numbers, from the lowest. */
  readonly ticks: readonly number[];
  /** How far up the axis a value lies, from 0 to 1. */
  heightOf(value: number): number;
}

const MOST_STEPS = 4;

/** The tightest axis of a few whole, round steps that covers a range. */
export function scaleFor(low: number, high: number): Scale {
  for (let power = 1; ; power *= 10) {
    for (const step of [power, 2 * power, 5 * power]) {
      const first = Math.floor(low / step);
      const steps = Math.max(1, Math.ceil(high / step) - first);
      if (steps > MOST_STEPS) continue;
      return {
        ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
        heightOf: (value) => (value / step - first) / steps,
      };
    }
  }
}
