// A record as people type it: names in any case, and text that a keyboard or clipboard has altered.

import { GAMES } from '../games/registry.ts';
import { fault } from '../input/error.ts';
import { type Fields, fold, isObject, plainText } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import { CARD_FIELDS } from './cards-beside.ts';
import { parseJson, type TextPlace, visitFieldNames } from './json-syntax.ts';

export const MAX_MOVES = 1_000_000;

const RECORD_FIELDS = ['deal', 'layout', 'game', 'rules', 'moves', 'position', 'tableau piles'];

let knownFields: ReadonlyMap<string, string> | undefined;

/** The fields that we read, from the text of a JSON object. Throws InputError. */
export function readFields(text: string, start: TextPlace): Fields {
  const value = parseJson(text, start) as Fields;
  const fields = tidyFields(value);
  visitFieldNames(text, (names, [field, ...deeper]) => {
    const isLayout = deeper.length === 0 && standardName(String(field)) === 'layout';
    if (field === undefined || isLayout) refuseRepeats(names);
  });
  return fields;
}

/** The field that a name means, or undefined if it is none of ours. */
function standardName(name: string): string | undefined {
  knownFields ??= new Map(
    [...RECORD_FIELDS, ...CARD_FIELDS]
      .concat(GAMES.flatMap((game) => Object.keys(game.deal(1))))
      .map((field) => [field.toLowerCase(), field]),
  );
  return knownFields.get(name) ?? knownFields.get(fold(name));
}

function tidyFields(object: Fields): Fields {
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(object)) {
    const field = standardName(name);
    if (field === 'moves' && Array.isArray(value) && value.length > MAX_MOVES) {
      throw fault(words.tooManyMoves({ most: MAX_MOVES }));
    }
    // The library's own `Position` is written by programs, and has fields of its own.
    const isPosition = field === 'position' && isObject(value) && 'piles' in value;
    if (field) fields[field] = isPosition ? value : tidy(value);
  }
  return fields;
}

function tidy(value: unknown): unknown {
  if (typeof value === 'string') return plainText(value);
  if (Array.isArray(value)) return value.map(tidy);
  return isObject(value) ? tidyFields(value) : value;
}

/** Keeping either one would silently drop the other. */
function refuseRepeats(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    const field = standardName(name);
    if (field === undefined) continue;
    if (seen.has(field)) throw fault(words.givenTwice({ field }));
    seen.add(field);
  }
}
