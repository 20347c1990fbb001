import { InputError, isObject, listWords, plainText, quote } from '../../../cards/input-error.ts';

/** The end of the year 9999. Dates much later than that cannot be shown. */
const LAST_TIME = 253_402_300_799_999;

/** Text without the differences that mean nothing. */
export function fold(text: string): string {
  return plainText(text).trim().toLowerCase();
}

/** Reads an object's fields in any letter case, with or without quotes. Throws InputError. */
export class Fields {
  private readonly object: Readonly<Record<string, unknown>>;

  constructor(value: unknown, what: string) {
    if (!isObject(value)) throw new InputError(`${what} must be an object, not ${quote(value)}`);
    this.object = value;
  }

  get names(): string[] {
    return Object.keys(this.object);
  }

  /** Undefined if it is missing. */
  find(name: string): unknown {
    if (Object.hasOwn(this.object, name)) return this.object[name];
    const written = this.names.find((other) => fold(other) === name.toLowerCase());
    return written === undefined ? undefined : this.object[written];
  }

  get(name: string): unknown {
    const value = this.find(name);
    if (value === undefined) throw new InputError(`${quote(name)} is missing`);
    return value;
  }

  /** Null if the field is, and else as `read` has it. */
  orNull<T>(name: string, read: (name: string) => T): T | null {
    return this.get(name) === null ? null : read(name);
  }

  count(name: string, most = Number.MAX_SAFE_INTEGER): number {
    const value = this.get(name);
    const count = typeof value === 'string' && /^\d+$/.test(fold(value)) ? +fold(value) : value;
    if (typeof count !== 'number' || !Number.isInteger(count) || count < 0) {
      throw this.fault(name, 'a whole number');
    }
    if (count > most) throw this.fault(name, `at most ${most.toLocaleString('en')}`);
    return count;
  }

  time(name: string): number {
    return this.count(name, LAST_TIME);
  }

  flag(name: string): boolean {
    const flag = flagOf(this.get(name));
    if (flag === undefined) throw this.fault(name, 'true or false');
    return flag;
  }

  word(name: string): string {
    const value = this.get(name);
    const word = typeof value === 'string' ? fold(value) : '';
    if (word === '') throw this.fault(name, 'text');
    return word;
  }

  oneOf<T extends string>(name: string, words: readonly T[]): T {
    const value = this.get(name);
    const word = typeof value === 'string' && words.find((known) => known === fold(value));
    if (!word) throw this.fault(name, listWords(words, 'or'));
    return word;
  }

  list(name: string): readonly unknown[] {
    const value = this.get(name);
    if (!Array.isArray(value)) throw this.fault(name, 'a list');
    return value;
  }

  fault(name: string, expected: string): InputError {
    return new InputError(`${quote(name)} must be ${expected}, not ${quote(this.get(name))}`);
  }
}

export function flagOf(value: unknown): boolean | undefined {
  const word = typeof value === 'string' ? fold(value) : value;
  if (word === true || word === 'true') return true;
  return word === false || word === 'false' ? false : undefined;
}
