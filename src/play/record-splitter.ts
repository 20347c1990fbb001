import { InputError, quote } from '../cards/input-error.ts';
import type { TextPlace } from './json-syntax.ts';

export const MAX_RECORD_LENGTH = 32_000_000;
export const MAX_NESTING = 64;

/** The text of one record, not yet known to be valid JSON. */
export interface RecordText {
  readonly text: string;
  readonly start: TextPlace;
  /** For messages: "line 3", or "line 1, record 3" within a list. */
  readonly place: string;
}

/** What the splitter has just passed, outside any record. */
type Passed = 'nothing' | 'list start' | 'list item' | 'comma';

const EXPECTED: Readonly<Partial<Record<Passed, string>>> = {
  'list item': 'a comma or a closing ]',
  comma: 'another record after the comma',
};

/** Joined files leave byte-order marks in the middle, and Windows' `copy` a Ctrl-Z at the end. */
function isBlank(char: string): boolean {
  return char.trim() === '' || char === '\u001a';
}

/**
 * Cuts text that arrives in pieces into its records, whether they stand alone or in a list. It
 * holds one record at a time, so input of any length takes linear time and bounded memory.
 */
export class RecordSplitter {
  private readonly wanted: string;
  private line = 1;
  private column = 0;
  private previous = '';
  private passed: Passed = 'nothing';
  private listed = 0;

  private open: Omit<RecordText, 'text'> | undefined;
  private held = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  /** Whether the last sign outside a string was one that a value may follow. */
  private awaitsValue = false;

  /** `wanted` says what the text should have been, in the message for one that is not JSON. */
  constructor(wanted = 'a JSON record such as {"deal": 1}') {
    this.wanted = wanted;
  }

  /** Whether a list has been opened and not yet closed. */
  get isInList(): boolean {
    return this.passed !== 'nothing';
  }

  *push(text: string): Generator<RecordText> {
    let from = 0;
    for (let index = 0; index < text.length; index++) {
      const char = text.charAt(index);
      this.advance(char);
      if (!this.open) {
        from = index;
        this.passBetween(char, text, index);
      } else if (this.endsRecord(char, this.open.place)) {
        this.hold(text.slice(from, index + 1));
        yield* this.close();
      }
    }
    this.hold(text.slice(from));
  }

  /** Yields a record left unfinished, for the JSON parser to say what it lacks. */
  *end(): Generator<RecordText> {
    this.held = this.held.trimEnd();
    yield* this.close();
    if (this.isInList) {
      throw new InputError(`line ${this.line}: the list of records has no closing ]`);
    }
  }

  private advance(char: string): void {
    if (char === '\r' || char === '\n') {
      if (char === '\r' || this.previous !== '\r') this.line++;
      this.column = 0;
    } else if (char !== '\uFEFF') {
      this.column++;
    }
    this.previous = char;
  }

  private passBetween(char: string, text: string, index: number): void {
    const { passed, line, column } = this;
    if (char === '{' && passed !== 'list item') {
      const place = passed === 'nothing' ? `line ${line}` : `line ${line}, record ${++this.listed}`;
      this.open = { start: { line, column }, place };
      this.depth = 1;
      this.awaitsValue = false;
      if (passed !== 'nothing') this.passed = 'list item';
    } else if (char === '[' && passed === 'nothing') {
      this.passed = 'list start';
      this.listed = 0;
    } else if (char === ',' && passed === 'list item') {
      this.passed = 'comma';
    } else if (char === ']' && (passed === 'list item' || passed === 'list start')) {
      this.passed = 'nothing';
    } else if (!isBlank(char)) {
      const [found] = text.slice(index, index + 80).split(/[\r\n]/);
      const expected = EXPECTED[passed] ?? this.wanted;
      throw new InputError(`line ${line}: expected ${expected}, not ${quote(found)}`);
    }
  }

  private endsRecord(char: string, place: string): boolean {
    if (this.inString) {
      // No string spans lines: stop here, rather than swallow the records that follow.
      if (char === '\n' || char === '\r') return true;
      if (char === '"' && !this.escaped) this.inString = false;
      this.escaped = char === '\\' && !this.escaped;
      return false;
    }
    if (char === '{' || char === '[') {
      // Likewise for a record that lacks its closing bracket and runs into the next.
      if (!this.awaitsValue) return true;
      if (++this.depth > MAX_NESTING) {
        throw new InputError(`${place}: the record is nested more than ${MAX_NESTING} deep`);
      }
    }
    if (char > ' ') this.awaitsValue = char === ':' || char === ',' || char === '[';
    this.inString = char === '"';
    return (char === '}' || char === ']') && --this.depth === 0;
  }

  private hold(text: string): void {
    if (!this.open) return;
    this.held += text;
    if (this.held.length > MAX_RECORD_LENGTH) {
      const limit = MAX_RECORD_LENGTH.toLocaleString('en');
      throw new InputError(`${this.open.place}: the record is longer than ${limit} characters`);
    }
  }

  private *close(): Generator<RecordText> {
    if (!this.open) return;
    const record = { ...this.open, text: this.held };
    this.open = undefined;
    this.held = '';
    yield record;
  }
}
