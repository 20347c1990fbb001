// What the fuzz tests do to good input, and what they expect of every parser.
import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../../src/input/error.ts';

/** Text that would steer a terminal, reorder a line or be markup, if it were ever more than text. */
export const AWKWARD = ['\u001b[2J', '\u009b31m', '\u202eH7', 'a\nb', '\0', '\ud800', '<b>x</b>'];

const NEAR_MISSES = [
  '',
  '7H',
  '7h-f',
  '7H-t99',
  '7H-',
  '-',
  'draw',
  '1',
  'constructor',
  '__proto__',
];

const oddText = fc.oneof(
  fc.constantFrom(...AWKWARD, ...NEAR_MISSES),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'A27TKCDHSftc0123-♥ #,'), maxLength: 7 }),
);

export const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(null, true, 0, -1, 1, 1.5, 53, 2 ** 31, 1e300, [], {}, [[]], { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [...path, key],
    ...pathsIn(value[key], [...path, key]),
  ]);
}

/** A copy of `good` with one part replaced, dropped or doubled. Each depth is as likely as any. */
export function damaged(good) {
  const paths = pathsIn(good);
  const depths = [...new Set(paths.map(({ length }) => length))];
  const atDepth = (depth) => fc.constantFrom(...paths.filter(({ length }) => length === depth));
  return fc
    .tuple(fc.noBias(fc.oneof(...depths.map(atDepth))), fc.noBias(fc.nat(3)), oddValue)
    .map(([path, kind, odd]) => {
      const copy = structuredClone(good);
      const parent = path.slice(0, -1).reduce((value, key) => value[key], copy);
      const key = path.at(-1);
      if (kind > 1) parent[key] = odd;
      else if (!Array.isArray(parent)) delete parent[key];
      else parent.splice(Number(key), 1, ...(kind === 0 ? [] : [parent[key], parent[key]]));
      return copy;
    });
}

/** `good` with a few characters cut out or put in. */
export function damagedText(good) {
  const scraps = fc.constantFrom(...'{}[]",:\\\n 0&=%.-', '', 'null', '[[]]', ...AWKWARD);
  return fc
    .tuple(fc.noBias(fc.nat(good.length)), fc.nat(2), scraps)
    .map(([at, length, scrap]) => good.slice(0, at) + scrap + good.slice(at + length));
}

/** A parser may fail only with an InputError of one short, printable line. */
export function expectFitToShow(error) {
  if (!(error instanceof InputError)) throw error;
  expect(error.message).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]{5,300}$/u);
}

export function attempt(parse) {
  try {
    return { value: parse() };
  } catch (error) {
    expectFitToShow(error);
    return { refusal: error.message };
  }
}
