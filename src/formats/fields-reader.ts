// Turns the text of a file into the fields of its records, whichever program or person wrote it.

import { GAMES } from '../games/registry.ts';
import { fault, readAt } from '../input/error.ts';
import { type Fields, fold, isObject, plainText } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import { BoardSplitter, type PlacedFields, startsBoard } from './board-splitter.ts';
import { CARD_FIELDS } from './cards-beside.ts';
import { parseJson, type TextPlace, visitFieldNames } from './json-syntax.ts';
import type { RecordDefaults } from './record.ts';
import { RecordSplitter, type RecordText } from './record-splitter.ts';
import { COLUMNS_FIELD, fromSolvitaire } from './solvitaire.ts';

/** Enough of a first line to tell a board by. */
const LONGEST_HEAD = 80;

/** Reads text that arrives in pieces. Its first line says whether it holds JSON or FreeCell boards. */
export class FieldsReader {
  private readonly json = new RecordSplitter(words.aRecord);
  private readonly defaults: RecordDefaults;
  /** The start of the first line that is not blank, until it has told which. */
  private head: string | undefined = '';
  private boards: BoardSplitter | undefined;
  private isEmpty = true;

  constructor(defaults: RecordDefaults) {
    this.defaults = defaults;
  }

  *push(more: string, isLast = false): Generator<PlacedFields> {
    let text = more;
    if (this.head !== undefined) {
      const blank = this.head ? '' : (/^[\s\p{Cf}]*/u.exec(more)?.[0] ?? '');
      // It keeps the count of lines.
      yield* this.fromJson(this.json.push(blank.replace(/[^\s]/g, ' ')));
      text = this.head + more.slice(blank.length);
      const isTold = isLast || text.length >= LONGEST_HEAD || /^[[{]|[\r\n]/.test(text);
      this.head = isTold ? undefined : text;
      if (!isTold) return;
      const [first = ''] = text.slice(0, LONGEST_HEAD).split(/[\r\n]/);
      if (startsBoard(first)) this.boards = new BoardSplitter(this.json.line);
    }
    yield* this.boards ? this.noted(this.boards.push(text)) : this.fromJson(this.json.push(text));
  }

  *end(): Generator<PlacedFields> {
    yield* this.push('', true);
    yield* this.boards ? this.noted(this.boards.end()) : this.fromJson(this.json.end());
    if (this.isEmpty) throw fault(words.noRecord);
  }

  private *noted(boards: Iterable<PlacedFields>): Generator<PlacedFields> {
    for (const board of boards) {
      this.isEmpty = false;
      yield board;
    }
  }

  private *fromJson(pieces: Iterable<RecordText>): Generator<PlacedFields> {
    for (const { text, start, place } of pieces) {
      this.isEmpty = false;
      const fields = readAt(place, () => {
        const read = readFields(text, start);
        const isSolvitaire =
          COLUMNS_FIELD in read && read.layout == null && !isObject(read.position);
        return isSolvitaire ? fromSolvitaire(read, this.defaults) : read;
      });
      yield { fields, place };
    }
  }
}

// A record as people type it: names in any case, and text that a keyboard or clipboard has altered.

export const MAX_MOVES = 1_000_000;

const RECORD_FIELDS = ['deal', 'layout', 'game', 'rules', 'moves', 'position', COLUMNS_FIELD];

let knownFields: ReadonlyMap<string, string> | undefined;

/** The fields that we read, from the text of a JSON object. Throws InputError. */
function readFields(text: string, start: TextPlace): Fields {
  const value = parseJson(text, start) as Fields;
  const fields = tidyFields(value);
  visitFieldNames(text, (names, [field, ...deeper]) => {
    const holdsCards =
      deeper.length === 0 && ['layout', 'position'].includes(`${standardName(String(field))}`);
    if (field === undefined || holdsCards) refuseRepeats(names);
  });
  return fields;
}

/** The field that a name means, or undefined if it is none of ours. */
function standardName(name: string): string | undefined {
  knownFields ??= new Map(
    [...RECORD_FIELDS, ...CARD_FIELDS, 'faceDown', 'pass', 'shufflesLeft']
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
    if (field) fields[field] = tidy(value);
  }
  // The library's own `Position` is written by programs, and has fields of its own.
  return isObject(object.piles)
    ? { ...fields, piles: object.piles, baseRank: object.baseRank }
    : fields;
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
