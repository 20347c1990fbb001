// Values are checked by a schema as they come in, and its first complaint is told in our own words.

import * as v from 'valibot';
import * as inputWords from '../text/compiled/input.ts';
import * as words from '../text/compiled/shapes.ts';
import type { Words } from '../text/message.ts';
import { listWords } from '../text/say.ts';
import { fault, mustBe, quote } from './error.ts';

/** Throws InputError, naming the field at fault, or else `what` the whole is. */
export function parseShape<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  what: Words,
): v.InferOutput<S> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const name = issue.path ? quote(v.getDotPath(issue)) : what;
  if (issue.input === undefined || issue.type === 'min_length')
    throw fault(words.missing({ name }));
  throw mustBe(name, wantedBy(issue), issue.input);
}

function wantedBy({ type, expected, requirement }: v.GenericIssue): Words {
  if (expected === 'Object' || type === 'custom') return inputWords.anObject;
  if (type === 'picklist') return listWords(expected?.match(/\w+/g) ?? [], 'or');
  if (type === 'check') return words.aDate;
  if (type === 'max_value') return words.atMost({ most: requirement as number });
  if (type === 'min_value' && requirement) return words.atLeast({ least: requirement as number });
  return words.aValue({ type: type === 'safe_integer' || type === 'min_value' ? 'number' : type });
}

/** For a number whose bounds depend on the game. Throws InputError. */
export function checkWhole(name: Words, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw mustBe(name, least === most ? least : words.range({ least, most }), value);
}

/** A number that was written in quotes, or else the value as it is. */
export function unquoted(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}
