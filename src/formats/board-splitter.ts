// Freecell Solver's text boards: a line for each column, and perhaps one for the foundations and one for the cells.

import { findCard } from '../cards/card.ts';
import { fault, faultAt, readAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { type Fields, plainText } from '../input/typed.ts';
import * as inputWords from '../text/compiled/input.ts';
import * as jsonWords from '../text/compiled/json.ts';
import * as words from '../text/compiled/records.ts';
import type { Message } from '../text/message.ts';

export interface PlacedFields {
  readonly fields: Fields;
  /** Where it starts in its text, such as "line 3". */
  readonly place: Message;
}

interface Board {
  readonly line: number;
  /** Undefined for a blank line. */
  readonly columns: (string[] | undefined)[];
  cells?: (string | null)[];
  foundations?: string[];
}

const COLUMNS = 8;
const CARDS = 52;
/** Room for a whole deck, widely spaced. */
const LONGEST_LINE = 1000;
const HEADING = /^(?:(fc|free\s*cells?|cells?)|(founds?|foundations?))\s*:/i;
const SEPARATORS = /[\s,;]+/;

/** Whether the first line of a text is one of a board. */
export function startsBoard(line: string): boolean {
  const text = tidy(line);
  const [first = ''] = text.split(SEPARATORS);
  return /^(?::|#(?!\s*[\d,]+$))/.test(text) || HEADING.test(text) || cardIn(first) !== undefined;
}

/** Cuts text that arrives in pieces into boards, each as a record with bare fields. */
export class BoardSplitter {
  private line: number;
  private unread = '';
  private board: Board | undefined;

  /** `line` is the number of the first line that it will be given. */
  constructor(line: number) {
    this.line = line - 1;
  }

  *push(text: string): Generator<PlacedFields> {
    // A carriage return at the very end may be half of a line's end.
    const lines = (this.unread + text).split(/\r\n|\n|\r(?!$)/);
    this.unread = lines.pop() as string;
    for (const line of lines) yield* this.read(line);
    if (this.unread.length > LONGEST_LINE) yield* this.read(this.unread);
  }

  *end(): Generator<PlacedFields> {
    yield* this.read(this.unread);
    yield* this.close();
  }

  private *read(written: string): Generator<PlacedFields> {
    const place = jsonWords.line({ line: ++this.line });
    if (written.length > LONGEST_LINE) throw faultAt(place, words.longLine({ most: LONGEST_LINE }));
    const text = tidy(written);
    if (text.startsWith('#')) return;
    if (text === '') {
      if (this.board && this.board.columns.length <= 3 * COLUMNS)
        this.board.columns.push(undefined);
      return;
    }
    const [heading = '', isCells, isFoundations] = HEADING.exec(text) ?? [];
    const field = isCells ? 'cells' : isFoundations ? 'foundations' : undefined;
    const names = text.slice(heading.length).replace(/^:/, '').split(SEPARATORS).filter(Boolean);
    if (this.board && endsBefore(this.board, field, names)) yield* this.close();
    this.board ??= { line: this.line, columns: [] };
    const { board } = this;
    readAt(place, () => {
      if (field === 'foundations') board.foundations = names.flatMap(readFoundation);
      else if (field)
        board.cells = names.map((name) => (/^[-*]+$/.test(name) ? null : readCard(name)));
      else if (board.columns.filter(Boolean).length === COLUMNS) throw fault(words.ninthColumn);
      else board.columns.push(names.filter((name) => !/^-+$/.test(name)).map(readCard));
    });
  }

  private *close(): Generator<PlacedFields> {
    if (!this.board) return;
    const { line, columns, cells, foundations } = this.board;
    this.board = undefined;
    // A blank line is an empty column, as it is to Freecell Solver, unless that makes too many.
    const spaced = columns.slice(0, columns.findLastIndex(Boolean) + 1);
    const listed = spaced.length <= COLUMNS ? spaced : columns.filter(Boolean);
    const tableau = Array.from({ length: COLUMNS }, (_, at) => listed[at] ?? []);
    const fields = { game: 'freecell', tableau, cells, foundations };
    yield { fields, place: jsonWords.line({ line }) };
  }
}

function tidy(line: string): string {
  return plainText(line).replaceAll('\u001a', '').trim();
}

/** Whether a line starts the next board. */
function endsBefore(
  board: Board,
  field: 'cells' | 'foundations' | undefined,
  names: readonly string[],
): boolean {
  const { columns, cells = [], foundations = [] } = board;
  const up = foundations.reduce((sum, top) => sum + (findCard(top)?.rank ?? 0), 0);
  const isWhole = up + [...columns, cells].flat().filter(Boolean).length >= CARDS;
  const isFull = columns.filter(Boolean).length === COLUMNS;
  if (field)
    return (
      board[field] !== undefined ||
      (isWhole && names.some((name) => /[^-*0]$/.test(name) || name.endsWith('10')))
    );
  return (isWhole && (isFull || names.some(cardIn))) || (isFull && !columns.at(-1));
}

/** An Ace may be written 1. */
function cardIn(name: string): string | undefined {
  return findCard(name.replace(/^1(?!\d)/, 'A'))?.id;
}

function readCard(name: string): string {
  const card = cardIn(name);
  if (!card) throw fault(inputWords.notACard({ value: quote(name) }));
  return card;
}

/** `H-5` is hearts up to the 5, and `H-0` is none. People also write the top card: `5H`. */
function readFoundation(name: string): string[] {
  const [, suit, rank] = /^([^\d-]+)-+(\w+)$/.exec(name) ?? [];
  if (/^-+$/.test(name) || (rank === '0' && cardIn(`A${suit}`))) return [];
  const top = cardIn(rank ? rank + suit : name);
  if (!top) throw fault(words.notAFoundation({ value: quote(name) }));
  return [top];
}
