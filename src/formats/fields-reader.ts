// Turns the text of a file into the fields of its records, whichever program or person wrote it.

import { fault, readAt } from '../input/error.ts';
import { type Fields, isObject, plainText } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import { tidyLine } from './board/line.ts';
import type { ReadingOptions } from './board/readings.ts';
import { BoardSplitter, type PlacedFields } from './board/splitter.ts';
import { squeeze } from './board/vocabulary.ts';
import { parseJson, type TextPlace, visitFieldNames } from './json-syntax.ts';
import { MAX_MOVES } from './limits.ts';
import { RECORD_FIELDS } from './near-misses.ts';
import { RecordSplitter, type RecordText } from './record-splitter.ts';
import { isSwitch } from './rule-fields.ts';
import { COLUMNS_FIELD, fromSolvitaire } from './solvitaire.ts';

/** A board's line may start with a bracket too, but then a card follows. */
const STARTS_JSON = /^[\s\p{Cf}]*(?:\{|\[\s*(?:\{|\]?\s*[\r\n]))/u;
const FENCE = /^[\s\p{Cf}]*```\w*\s*$/u;
/** Room for a link with all its moves. */
const LONGEST_LINE = 70_000;
const [TAB, LINE_FEED, RETURN, SPACE] = [9, 10, 13, 32];

/** Reads text that arrives in pieces. Its first line says whether it holds JSON or boards. */
export class FieldsReader {
  private readonly options: ReadingOptions;
  private readonly boards: BoardSplitter;
  private json: RecordSplitter | undefined;
  private hasText = false;
  private isFenced = false;
  private isEmpty = true;
  private line = 1;
  /** The start of a line that has not ended yet. */
  private unread = '';
  private previous = 0;

  constructor(options: ReadingOptions) {
    this.options = options;
    this.boards = new BoardSplitter(options);
  }

  *push(text: string): Generator<PlacedFields> {
    const rest = this.json ? text : yield* this.readLines(text);
    if (this.json)
      yield* this.fromJson(this.json.push(this.isFenced ? rest.replaceAll('`', ' ') : rest));
  }

  *end(): Generator<PlacedFields> {
    if (!this.json && this.unread) yield* this.push('\n');
    if (this.json) yield* this.fromJson(this.json.end());
    else yield* this.boards.end();
    if (this.isEmpty && !this.hasText) throw fault(words.noRecord);
  }

  /** Stops where JSON starts, and returns the text from there. Blank lines cost next to nothing. */
  private *readLines(text: string): Generator<PlacedFields, string> {
    let start = 0;
    let hasInk = this.unread !== '';
    for (let at = 0; at <= text.length; at++) {
      const code = text.charCodeAt(at);
      const isBreak = code === LINE_FEED || code === RETURN;
      if (!isBreak && at < text.length) {
        hasInk ||= code !== SPACE && code !== TAB;
        if (!hasInk || at - start <= LONGEST_LINE) continue;
      }
      if (hasInk || !isBreak) {
        const line = this.unread + text.slice(start, at);
        if (!this.hasText && STARTS_JSON.test(isBreak ? `${line}\n` : line)) {
          this.json = new RecordSplitter(words.aRecord);
          this.json.line = this.line;
          return (
            line.replace(/^[\s\p{Cf}]+/u, (blank) => blank.replace(/\S/g, ' ')) + text.slice(at)
          );
        }
        this.unread = isBreak ? '' : line.trim() ? line : line.slice(-LONGEST_LINE / 100);
        if (isBreak || this.unread.length > LONGEST_LINE) yield* this.readLine(line);
        if (!isBreak) {
          if (text) this.previous = text.charCodeAt(text.length - 1);
          break;
        }
        this.line++;
      } else if (code === RETURN || (at > 0 ? text.charCodeAt(at - 1) : this.previous) !== RETURN) {
        this.boards.skip(1, at + 1 - start);
        this.line++;
      }
      start = at + 1;
      hasInk = false;
    }
    return '';
  }

  private *readLine(line: string): Generator<PlacedFields> {
    const isFence = FENCE.test(line);
    this.isFenced ||= isFence;
    this.hasText ||= !isFence && tidyLine(line).trim() !== '';
    yield* this.boards.read(line, this.line);
  }

  private *fromJson(pieces: Iterable<RecordText>): Generator<PlacedFields> {
    for (const { text, start, place } of pieces) {
      this.isEmpty = false;
      const fields = readAt(place, () => {
        const read = readFields(text, start);
        const isSolvitaire =
          COLUMNS_FIELD in read && read.layout == null && !isObject(read.position);
        return isSolvitaire ? fromSolvitaire(read, this.options) : read;
      });
      yield { fields, place };
    }
  }
}

// A record as people type it: names in any case, and text that a keyboard or clipboard has altered.

const KNOWN_FIELDS = new Map(
  [...RECORD_FIELDS, COLUMNS_FIELD].map((field) => [squeeze(field), field]),
);

/** A record's fields, from the text of a JSON object. Throws InputError. */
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
  const word = squeeze(name.slice(0, 40));
  return KNOWN_FIELDS.get(word) ?? (isSwitch(word) ? word : undefined);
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
function refuseRepeats(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    const field = standardName(name);
    if (field === undefined) continue;
    if (seen.has(field)) throw fault(words.givenTwice({ field }));
    seen.add(field);
  }
}
