// Reads a backup's fields by the store's own schemas, in any letter case and with or without quotes.

import type * as v from 'valibot';
import { parseShape, unquoted } from '../../input/shape.ts';
import { type Fields, fold, isObject } from '../../input/typed.ts';
import type { Words } from '../../text/message.ts';

/** With the parts that valibot's schemas of each kind have. */
interface Schema {
  readonly type: string;
  readonly wrapped?: Schema;
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly item?: Schema;
  readonly value?: Schema;
}

/** Throws InputError, naming the field. */
export function readTyped<S extends v.GenericSchema>(
  schema: S,
  written: unknown,
  what: Words,
): v.InferOutput<S> {
  return parseShape(schema, tidy(written, schema), what);
}

/** Undefined if it is missing. */
export function findField(fields: Fields, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  return Object.entries(fields).find(([other]) => fold(other) === name.toLowerCase())?.[1];
}

/** Text as the `true`, `false` or plain word that it stands for. */
export function flagOrWord(text: string): boolean | string {
  const word = fold(text);
  return word === 'true' || word === 'false' ? word === 'true' : word;
}

function tidy(written: unknown, schema: Schema): unknown {
  const { type, entries, item, value } = schema.wrapped ?? schema;
  if (item && Array.isArray(written)) return written.map((each) => tidy(each, item));
  if (entries && isObject(written)) {
    const fields = Object.entries(entries).map(([name, inner]) => [
      name,
      tidy(findField(written, name), inner),
    ]);
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  }
  if (value && isObject(written)) {
    const fields = Object.entries(written).map(([name, field]) => [fold(name), tidy(field, value)]);
    return Object.fromEntries(fields);
  }
  if (typeof written !== 'string' || type === 'unknown') return written;
  if (type === 'boolean') return flagOrWord(written);
  return type === 'number' ? unquoted(fold(written)) : fold(written);
}
