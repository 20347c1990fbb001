// Turns the text of a file into the fields of its records, whichever program or person wrote it.

import { fault, mustBe, readAt } from '../input/error.ts';
import { type Fields, isObject, plainText } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import { tidyLine } from './board/line.ts';
import { type ReadingOptions, withRemedy } from './board/readings.ts';
import { BoardSplitter, type PlacedFields } from './board/splitter.ts';
import { squeeze } from './board/vocabulary.ts';
import { Cursor, JsonReader, type JsonRecord } from './json.ts';
import { MAX_MOVES } from './limits.ts';
import { RECORD_FIELDS } from './near-misses.ts';
import { type CheckedRecord, parseRecord } from './record.ts';
import { SWITCHES } from './rule-fields.ts';
import { COLUMNS_FIELD, fromSolvitaire } from './solvitaire.ts';

/** A board's line may start with a bracket too, but then a card follows. */
const STARTS_JSON = /^[\s\p{Cf}]*(?:\{|\[\s*(?:[{\r\n]|\]\s*[\r\n]))/u;
const FENCE = /^[\s\p{Cf}]*```\w*\s*$/u;
/** With its end and the blank lines after it, which thus cost next to nothing. */
const LINE = /^([^\r\n]*)(?:[ \t\r\n]*[\r\n])?/;
/** Room for a link with all its moves. Text is taken so much at a time, so that limits act early. */
const LONGEST_LINE = 70_000;

/**
 * Reads the text of a file: records, boards as people type them, deal numbers or links. Throws
 * InputError, naming the line.
 */
export function parseRecords(text: string, options: ReadingOptions = {}): CheckedRecord[] {
  const { lines = 'rows' } = options;
  if (lines !== 'rows' && lines !== 'columns') throw mustBe('"lines"', 'rows or columns', lines);
  try {
    return Array.from(new RecordReader(options).push(text, true), ({ fields, place }) =>
      readAt(place, () => parseRecord(fields, options)),
    );
  } catch (error) {
    throw withRemedy(error, (option, value) => `{ ${option}: '${value}' }`);
  }
}

/** Reads text that arrives in pieces. Its first line says whether it holds JSON or boards. */
export class RecordReader {
  private readonly options: ReadingOptions;
  private readonly boards: BoardSplitter;
  private readonly cursor = new Cursor();
  private json: JsonReader | undefined;
  /** Whether it has met a JSON record, or any other text. */
  private hasText = false;
  private isFenced = false;
  /** The start of a line that has not ended yet. */
  private unread = '';

  constructor(options: ReadingOptions) {
    this.options = options;
    this.boards = new BoardSplitter(options);
  }

  /** Throws InputError. What it yields is still to be checked, by `parseRecord`. */
  *push(text: string, isLast = false): Generator<PlacedFields> {
    for (let from = 0; from < text.length; from += LONGEST_LINE) {
      this.unread += text.slice(from, from + LONGEST_LINE);
      if (!this.json) yield* this.readLines();
      if (this.json) yield* this.readJson(this.json);
    }
    if (!isLast) return;
    if (this.unread) yield* this.push('\n');
    if (this.json) this.json.end();
    else yield* this.boards.end();
    if (!this.hasText) throw fault(words.noRecord);
  }

  private *readLines(): Generator<PlacedFields> {
    const { cursor, boards } = this;
    while (this.hasText || !STARTS_JSON.test(this.unread)) {
      const [whole = '', line = ''] = LINE.exec(this.unread) ?? [];
      if (whole === line && line.length <= LONGEST_LINE) return;
      const number = cursor.line;
      const hasInk = /[^ \t]/.test(line);
      cursor.pass(whole);
      this.unread = this.unread.slice(whole.length);
      if (FENCE.test(line)) this.isFenced = true;
      else this.hasText ||= tidyLine(line).trim() !== '';
      if (hasInk) yield* boards.read(line, number);
      boards.skip(cursor.line - number - Number(hasInk), whole.length - (hasInk ? line.length : 0));
    }
    this.json = new JsonReader(words.aRecord, cursor);
    this.unread = this.unread.replace(/^[^[{]+/, (blank) => blank.replace(/\S/g, ' '));
  }

  private *readJson(json: JsonReader): Generator<PlacedFields> {
    const text = this.isFenced ? this.unread.replaceAll('`', ' ') : this.unread;
    this.unread = '';
    for (const record of json.push(text)) {
      const { place } = record;
      this.hasText = true;
      yield { fields: readAt(place, () => fieldsOf(record, this.options)), place };
    }
  }
}

// A record as people type it: names in any case, and text that a keyboard or clipboard has altered.

const NAMES = [...RECORD_FIELDS, ...Object.keys(SWITCHES), COLUMNS_FIELD];
const KNOWN_FIELDS = new Map(NAMES.map((field) => [squeeze(field), field]));

function fieldsOf({ value, paths }: JsonRecord, options: ReadingOptions): Fields {
  const fields = tidyFields(value);
  refuseRepeats(paths);
  const isSolvitaire =
    COLUMNS_FIELD in fields && fields.layout == null && !isObject(fields.position);
  return isSolvitaire ? fromSolvitaire(fields, options) : fields;
}

/** The field that a name means, or undefined if it is none of ours. */
function standardName(name: string): string | undefined {
  return KNOWN_FIELDS.get(name) ?? KNOWN_FIELDS.get(squeeze(name.slice(0, 40)));
}

/** Other fields stay as they are: the library's own `Position` has some, and some are near misses. */
function tidyFields(object: Fields): Fields {
  const fields = Object.entries(object).map(([name, value]) => {
    const field = standardName(name);
    if (field === 'moves' && Array.isArray(value) && value.length > MAX_MOVES) {
      throw fault(words.tooManyMoves({ most: MAX_MOVES }));
    }
    return field ? [field, tidy(value)] : [name, value];
  });
  return Object.fromEntries(fields);
}

function tidy(value: unknown): unknown {
  if (typeof value === 'string') return plainText(value);
  if (Array.isArray(value)) return value.map(tidy);
  return isObject(value) ? tidyFields(value) : value;
}

/** Keeping either one would silently drop the other. */
function refuseRepeats(paths: JsonRecord['paths']): void {
  const seen = new Set<string>();
  for (const path of paths.map((names) => names.map(standardName))) {
    const field = path.at(-1);
    if (!field || (path.length > 1 && path[0] !== 'layout' && path[0] !== 'position')) continue;
    if (seen.has(`${path}`)) throw fault(words.givenTwice({ field }));
    seen.add(`${path}`);
  }
}
