// Reads JSON objects from text that arrives in pieces, and tells its faults by place and cause.

import { JSONParser, type ParsedElementInfo, TokenType } from '@streamparser/json';
import { fault, faultAt, InputError, quote } from '../input/error.ts';
import type { Fields } from '../input/typed.ts';
import * as words from '../text/compiled/json.ts';
import type { Fixed, Message } from '../text/message.ts';
import { MAX_NESTING, MAX_RECORD_LENGTH } from './limits.ts';

/** In every browser and in Node, though not among the language's own types. */
declare const TextEncoder: new () => { encodeInto(text: string, to: Uint8Array): { read: number } };

export interface JsonRecord {
  readonly value: Fields;
  /** For messages: "line 3", or "line 1, record 3" after another on its line. */
  readonly place: Message;
  /** The paths of its fields and of theirs, with the repeats that `value` cannot show. */
  readonly paths: readonly (readonly string[])[];
}

interface OpenRecord {
  readonly place: Message;
  readonly paths: string[][];
  text: string;
  value?: Fields;
}

/** What was last passed outside any record, and where each sign leads from there. */
const FOLLOWING: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  nothing: { '{': 'nothing', '[': 'bracket' },
  bracket: { '{': 'item', ']': 'nothing' },
  item: { ',': 'comma', ']': 'nothing' },
  comma: { '{': 'item' },
};
/** Joined files leave byte-order marks in the middle, and Windows' `copy` a Ctrl-Z at the end. */
const BLANKS = /^[\s\cZ]*/;

/** By the state that the parser's error names. */
const LACKING: Readonly<Record<string, Fixed>> = {
  KEY: words.noName,
  COLON: words.noColon,
  VALUE: words.noValue,
  COMMA: words.noComma,
  STRING_DEFAULT: words.noQuote,
};
/** Past this, parsing waits for a brace, so that a record that is far too long is refused unparsed. */
const LONG_RECORD = 100_000;
const [LINE_FEED, RETURN] = [10, 13];

/** A place in a text, counted from 1, whatever its line ends. */
export class Cursor {
  line = 1;
  column = 1;
  private previous = 0;

  pass(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === RETURN || (code === LINE_FEED && this.previous !== RETURN)) this.line++;
      this.column = code === RETURN || code === LINE_FEED ? 1 : this.column + 1;
      this.previous = code;
    }
  }
}

/** Records may stand alone or in lists. It holds one at a time, so memory stays bounded. */
export class JsonReader {
  private readonly parser = new JSONParser({ separator: '' });
  private readonly wanted: Message;
  /** It waits at the start of a record until that has ended. */
  private readonly cursor: Cursor;
  private passed = 'nothing';
  private count = 0;
  private lastLine = 0;
  private open: OpenRecord | undefined;
  private unparsed = '';
  /** The brackets that are open, and the last token. The parser counts their offsets in bytes. */
  private readonly brackets: { readonly token: TokenType; readonly offset: number }[] = [];
  private lastOffset = 0;

  /** `wanted` says what the text should have been, in the message for one that is not JSON. */
  constructor(wanted: Message, cursor: Cursor = new Cursor()) {
    this.wanted = wanted;
    this.cursor = cursor;
    this.parser.onValue = (parsed) => this.hearValue(parsed, this.open as OpenRecord);
    this.parser.onToken = (parsed) => {
      const { token } = parsed;
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET)
        this.brackets.push(parsed);
      if (this.brackets.length > MAX_NESTING) throw fault(words.tooDeep({ most: MAX_NESTING }));
      this.lastOffset = parsed.offset;
    };
  }

  /** Whether a list has been opened and not yet closed. */
  get isInList(): boolean {
    return this.passed !== 'nothing';
  }

  /** Throws InputError, once the records before the fault have been yielded. */
  *push(text: string): Generator<JsonRecord> {
    for (let rest = text; rest !== ''; ) {
      const { open } = this;
      if (!open) {
        rest = this.passSign(rest);
        continue;
      }
      // The record may end at any closing brace, and the parser must not see what follows it.
      const piece = rest.slice(0, rest.indexOf('}') + 1 || rest.length);
      rest = rest.slice(piece.length);
      open.text += piece;
      this.unparsed += piece;
      if (open.text.length > MAX_RECORD_LENGTH)
        throw faultAt(open.place, words.tooLong({ most: MAX_RECORD_LENGTH }));
      if (piece.endsWith('}') || open.text.length < LONG_RECORD) this.parse(open);
      if (!open.value) continue;
      yield { value: open.value, place: open.place, paths: open.paths };
      this.cursor.pass(open.text);
      this.open = undefined;
    }
  }

  /** Throws InputError if the text stops short. */
  end(): void {
    if (this.open) this.parse(this.open, true);
    if (this.isInList) throw faultAt(words.line(this.cursor), words.openList);
  }

  /** Passes one sign between records, or opens a record. Returns the text that is left. */
  private passSign(text: string): string {
    const { cursor, passed, wanted } = this;
    const rest = text.replace(BLANKS, '');
    cursor.pass(text.slice(0, text.length - rest.length));
    const [sign] = rest;
    if (!sign) return '';
    const { line } = cursor;
    const next = FOLLOWING[passed]?.[sign];
    if (!next) {
      const found = quote(rest.split(/[\r\n]/, 1)[0]);
      throw faultAt(words.line({ line }), words.expected({ passed, wanted, found }));
    }
    this.passed = next;
    if (sign !== '{') {
      cursor.pass(sign);
      return rest.slice(1);
    }
    const number = ++this.count;
    const place =
      line === this.lastLine ? words.recordInList({ line, number }) : words.line({ line });
    this.lastLine = line;
    this.open = { place, paths: [], text: '' };
    return rest;
  }

  private hearValue({ value, key, stack }: ParsedElementInfo, open: OpenRecord): void {
    if (this.brackets.length > stack.length) this.brackets.pop();
    if (stack.length === 0) open.value = value as Fields;
    else if (stack.length <= 2 && typeof key === 'string')
      open.paths.push(stack[1] ? [`${stack[1].key}`, key] : [key]);
  }

  private parse({ place, text }: OpenRecord, isLast = false): void {
    try {
      this.parser.write(this.unparsed);
      this.unparsed = '';
      if (isLast) this.parser.end();
    } catch (error) {
      const { message } = error as Error;
      throw faultAt(place, error instanceof InputError ? message : this.explain(message, text));
    }
  }

  /** The parser's own account is for programmers, and in English. Only its facts are taken. */
  private explain(account: string, text: string): Message {
    const { cursor, brackets } = this;
    const [, offset = this.lastOffset] = /absolute position "(\d+)"/.exec(account) ?? [];
    const [, state = ''] = /.*state:? (\w+)/s.exec(account) ?? [];
    const isCutShort = /^\w+ ended/.test(account);
    const bytes = new Uint8Array(Number(offset) - (brackets[0]?.offset ?? 0));
    const stop = isCutShort
      ? text.trimEnd().length
      : new TextEncoder().encodeInto(text, bytes).read;
    const isInObject = brackets.at(-1)?.token === TokenType.LEFT_BRACE;
    const unclosed = isInObject ? words.noBrace : words.noBracket;
    const lacking = isCutShort && state === 'COMMA' ? unclosed : LACKING[state];
    // The parser stops in the middle of a word that starts like `true`, or of an escape.
    const isInWord = !lacking && state !== 'START';
    const read = text.slice(0, stop);
    const before = isInWord
      ? read.slice(0, -40) + read.slice(-40).replace(/\\?[\w.+-]*$/, '')
      : read;
    const cause = causeOf(before, text.slice(before.length), lacking);
    const { line } = cursor;
    cursor.pass(before);
    return (cursor.line === line ? words.invalidInLine : words.invalidAt)({ ...cursor, cause });
  }
}

/** The slips that people make most come first, since what the parser lacks there would mislead. */
function causeOf(before: string, after: string, lacking: Message | undefined): Message {
  if (/^['‘’“”„«]/.test(after)) return words.curlyQuotes;
  if (/^[\]}]/.test(after) && before.trimEnd().endsWith(',')) return words.lastComma;
  if (/^\/[/*]/.test(after)) return words.comment;
  if (/^(?![ \r\n])[\p{Z}\p{Cc}\p{Cf}]/u.test(after)) {
    const code = after.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return words.unseen({ code: `${code}` });
  }
  return lacking ?? words.unreadable({ found: quote(/^.?[^\s"[\]{}:,]*/u.exec(after)?.[0]) });
}
