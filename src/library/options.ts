import { InputError } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { isObject } from '../input/typed.ts';
import { atLeast } from '../search/budget.ts';
import { Deadline } from '../search/sliced.ts';

export const LAST_SEED = 2 ** 32 - 1;

export function checkOptions(options: unknown): void {
  if (!isObject(options))
    throw new InputError(`the options must be an object, not ${quote(options)}`);
}

export function deadlineOf(timeLimitMs: number): Deadline {
  return new Deadline(atLeast(0, 'timeLimitMs', timeLimitMs));
}
