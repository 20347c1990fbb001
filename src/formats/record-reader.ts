import { GAMES, parseGame, solvitaireReaderOf } from '../games/registry.ts';
import { fault, readAt } from '../input/error.ts';
import { type Fields, fold, isObject, plainText } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import type { Message } from '../text/message.ts';
import { CARD_FIELDS } from './cards-beside.ts';
import { parseJson, type TextPlace, visitFieldNames } from './json-syntax.ts';
import { type CheckedRecord, parseRecord, type RecordDefaults } from './record.ts';
import { RecordSplitter, type RecordText } from './record-splitter.ts';

export interface PlacedRecord {
  readonly record: CheckedRecord;
  /** Where it stands in its text, such as "line 3". */
  readonly place: Message;
}

/** Reads records from text that arrives in pieces. Throws InputError at the first bad one. */
export class RecordReader {
  private readonly splitter = new RecordSplitter(words.aRecord);
  private readonly defaults: RecordDefaults;
  private isEmpty = true;

  constructor(defaults: RecordDefaults) {
    this.defaults = defaults;
  }

  *push(text: string): Generator<PlacedRecord> {
    for (const piece of this.splitter.push(text)) yield this.read(piece);
  }

  *end(): Generator<PlacedRecord> {
    for (const piece of this.splitter.end()) yield this.read(piece);
    if (this.isEmpty) throw fault(words.noRecord);
  }

  private read({ text, start, place }: RecordText): PlacedRecord {
    this.isEmpty = false;
    return { record: readAt(place, () => check(readFields(text, start), this.defaults)), place };
  }
}

/**
 * Reads the text of a file: one record, layout or Solvitaire deal, a list of them, or one after
 * another. Throws InputError, naming the line.
 */
export function parseRecords(text: string, defaults: RecordDefaults = {}): CheckedRecord[] {
  const reader = new RecordReader(defaults);
  return [...reader.push(text), ...reader.end()].map(({ record }) => record);
}

function check(value: Fields, defaults: RecordDefaults): CheckedRecord {
  if (!('tableau piles' in value) || value.layout != null) return parseRecord(value, defaults);

  const game = parseGame(value.game ?? defaults.game);
  const readDeal = solvitaireReaderOf(game);
  if (!readDeal) throw fault(words.notForSolvitaire(game));
  const { deal, game: name, rules, moves } = value;
  return parseRecord({ deal, game: name, rules, moves, layout: readDeal(value) }, defaults);
}

// A record as people type it: names in any case, and text that a keyboard or clipboard has altered.

export const MAX_MOVES = 1_000_000;

const RECORD_FIELDS = ['deal', 'layout', 'game', 'rules', 'moves', 'position', 'tableau piles'];

let knownFields: ReadonlyMap<string, string> | undefined;

/** The fields that we read, from the text of a JSON object. Throws InputError. */
function readFields(text: string, start: TextPlace): Fields {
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
