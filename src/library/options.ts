import * as v from 'valibot';
import { parseShape } from '../input/shape.ts';

export const LAST_SEED = 2 ** 32 - 1;
export const MOST_DEALS = 100_000;
const LEAST_MEMORY_MB = 4;

const WHOLE = v.pipe(v.number(), v.safeInteger());

/** An option means the same to every function that takes it. */
const OPTIONS = v.object({
  seed: v.optional(v.pipe(WHOLE, v.minValue(0), v.maxValue(LAST_SEED))),
  count: v.optional(v.pipe(WHOLE, v.minValue(1), v.maxValue(MOST_DEALS))),
  timeLimitMs: v.nullish(v.pipe(v.number(), v.minValue(0))),
  maxPositions: v.nullish(v.pipe(v.number(), v.minValue(1))),
  shortest: v.nullish(v.boolean()),
  memoryMb: v.nullish(v.pipe(v.number(), v.minValue(LEAST_MEMORY_MB))),
});

/** Throws InputError. */
export function checkOptions(options: unknown): void {
  parseShape(OPTIONS, options, 'the options');
}
