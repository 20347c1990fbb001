import { createScanner } from 'jsonc-parser';
import { faultAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import * as words from '../text/compiled/json.ts';
import type { Message } from '../text/message.ts';
import type { TextPlace } from './json-syntax.ts';

export const MAX_RECORD_LENGTH = 32_000_000;
export const MAX_NESTING = 64;
/** Enough of some stray text to quote. */
const LONGEST_STRAY = 80;

/** The text of one record, not yet known to be valid JSON. */
export interface RecordText {
  readonly text: string;
  readonly start: TextPlace;
  /** For messages: "line 3", or "line 1, record 3" within a list. */
  readonly place: Message;
}

/** What the splitter has just passed, outside any record. */
type Passed = 'nothing' | 'bracket' | 'item' | 'comma';

/** Joined files leave byte-order marks in the middle, and Windows' `copy` a Ctrl-Z at the end. */
const isBlank = (token: string): boolean => token.replaceAll('\u001a', '').trim() === '';

/**
 * Cuts text that arrives in pieces into its records, whether they stand alone or in a list. It
 * holds one record at a time, so input of any length takes linear time and bounded memory.
 */
export class RecordSplitter {
  /** The number of the line that it has reached. */
  line = 1;
  private readonly wanted: Message;
  private column = 1;
  /** Text from the start of a token that may not be whole yet, and how long it must grow to be tried again. */
  private unread = '';
  private retryAt = 0;
  private passed: Passed = 'nothing';
  private listed = 0;

  private open: Omit<RecordText, 'text'> | undefined;
  private held = '';
  private depth = 0;
  /** Whether the last sign was one that a value may follow. */
  private awaitsValue = false;

  /** `wanted` says what the text should have been, in the message for one that is not JSON. */
  constructor(wanted: Message) {
    this.wanted = wanted;
  }

  /** Whether a list has been opened and not yet closed. */
  get isInList(): boolean {
    return this.passed !== 'nothing';
  }

  *push(more: string, isLast = false): Generator<RecordText> {
    this.unread += more;
    const text = this.unread;
    if (text.length >= this.retryAt || isLast) {
      const scanner = createScanner(text);
      let [from, at] = [0, 0];
      for (; at < text.length; at = scanner.getPosition()) {
        scanner.scan();
        const token = text.slice(at, scanner.getPosition());
        const mayGoOn =
          !isLast && at + token.length === text.length && !/^[[\]{}:, \t\n]/.test(token);
        if (mayGoOn && (this.open || token.length < LONGEST_STRAY)) break;
        if (!this.open) {
          from = at;
          this.passBetween(token, text.slice(at, at + LONGEST_STRAY));
        } else if (this.endsRecord(token, this.open.place) || scanner.getTokenError()) {
          this.held += text.slice(from, at + token.length);
          yield* this.close();
        }
        const isBreak = token[0] === '\r' || token[0] === '\n';
        this.line += Number(isBreak);
        this.column = isBreak ? 1 : this.column + token.length - Number(token[0] === '\uFEFF');
      }
      if (this.open) this.held += text.slice(from, at);
      this.unread = text.slice(at);
      // Scanning a huge token afresh for each piece would take quadratic time.
      this.retryAt = this.unread.length > 2 ** 16 ? 2 * this.unread.length : 0;
    }
    this.checkLength(this.held.length + this.unread.length);
  }

  /** Yields what is left, with any unfinished record for the JSON parser to say what it lacks. */
  *end(): Generator<RecordText> {
    yield* this.push('', true);
    this.held = this.held.trimEnd();
    yield* this.close();
    if (this.isInList) throw faultAt(words.line({ line: this.line }), words.openList);
  }

  private passBetween(token: string, onwards: string): void {
    const { passed, line, column } = this;
    if (token === '{' && passed !== 'item') {
      const place =
        passed === 'nothing'
          ? words.line({ line })
          : words.recordInList({ line, number: ++this.listed });
      this.open = { start: { line, column }, place };
      [this.depth, this.awaitsValue] = [1, false];
      if (passed !== 'nothing') this.passed = 'item';
    } else if (token === '[' && passed === 'nothing') {
      [this.passed, this.listed] = ['bracket', 0];
    } else if (token === ',' && passed === 'item') {
      this.passed = 'comma';
    } else if (token === ']' && (passed === 'item' || passed === 'bracket')) {
      this.passed = 'nothing';
    } else if (!isBlank(token)) {
      const found = quote(onwards.trimStart().split(/[\r\n]/)[0]);
      throw faultAt(words.line({ line }), words.expected({ passed, wanted: this.wanted, found }));
    }
  }

  private endsRecord(token: string, place: Message): boolean {
    if (token === '{' || token === '[') {
      // A record that lacks its closing bracket must not swallow those that follow.
      if (!this.awaitsValue) return true;
      if (++this.depth > MAX_NESTING) throw faultAt(place, words.tooDeep({ most: MAX_NESTING }));
    }
    if (token.charAt(0) > ' ') this.awaitsValue = token === ':' || token === ',' || token === '[';
    return (token === '}' || token === ']') && --this.depth === 0;
  }

  private checkLength(length: number): void {
    if (this.open && length > MAX_RECORD_LENGTH)
      throw faultAt(this.open.place, words.tooLong({ most: MAX_RECORD_LENGTH }));
  }

  private *close(): Generator<RecordText> {
    if (!this.open) return;
    this.checkLength(this.held.length);
    const record = { ...this.open, text: this.held };
    [this.open, this.held] = [undefined, ''];
    yield record;
  }
}
