// Reads a backup's fields by the store's own schemas, in any letter case and with or without quotes.

import * as v from 'valibot';
import { fault, mustBe } from '../../input/error.ts';
import { quote } from '../../input/quote.ts';
import { type Fields, fold, isObject } from '../../input/typed.ts';
import * as words from '../../text/compiled/backups.ts';
import * as inputWords from '../../text/compiled/input.ts';
import type { Words } from '../../text/message.ts';
import { listWords } from '../../text/say.ts';

/** Throws InputError. */
export function fieldsOf(value: unknown, what: Words): Fields {
  if (isObject(value)) return value;
  throw mustBe(what, inputWords.anObject, value);
}

/** Undefined if it is missing. */
export function findField(fields: Fields, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  const written = Object.keys(fields).find((other) => fold(other) === name.toLowerCase());
  return written === undefined ? undefined : fields[written];
}

/** Throws InputError, naming the field. */
export function readField<S extends v.GenericSchema>(
  fields: Fields,
  name: string,
  schema: S,
): v.InferOutput<S> {
  const written = findField(fields, name);
  if (written === undefined && schema.type !== 'optional')
    throw fault(words.missing({ name: quote(name) }));
  const result = v.safeParse(schema, asTyped(written, schema), { abortEarly: true });
  if (result.success) return result.output;
  throw mustBe(quote(name), wantedBy(result.issues[0], schema), written);
}

export function readEntries<E extends Record<string, v.GenericSchema>>(
  fields: Fields,
  entries: E,
): { [Name in keyof E]: v.InferOutput<E[Name]> } {
  const read = Object.entries(entries).map(([name, schema]) => [
    name,
    readField(fields, name, schema),
  ]);
  return Object.fromEntries(read.filter(([, value]) => value !== undefined));
}

/** Text as the `true`, `false` or plain word that it stands for. */
export function flagOrWord(text: string): boolean | string {
  const word = fold(text);
  return word === 'true' || word === 'false' ? word === 'true' : word;
}

function unwrapped(schema: v.GenericSchema): v.GenericSchema {
  return 'wrapped' in schema ? (schema.wrapped as v.GenericSchema) : schema;
}

function asTyped(written: unknown, schema: v.GenericSchema): unknown {
  const { type } = unwrapped(schema);
  if (typeof written !== 'string' || type === 'unknown') return written;
  if (type === 'boolean') return flagOrWord(written);
  const word = fold(written);
  return type === 'number' && /^\d+$/.test(word) ? Number(word) : word;
}

function wantedBy({ type, requirement }: v.GenericIssue, schema: v.GenericSchema): Words {
  const inner = unwrapped(schema);
  if ('options' in inner) return listWords(inner.options as string[], 'or');

  if (type === 'max_value') return words.atMost({ most: requirement as number });
  if (type === 'min_value' && requirement !== 0)
    return words.atLeast({ least: requirement as number });
  if (type === 'check') return words.aDate;
  return words.aValue({ type: inner.type });
}
