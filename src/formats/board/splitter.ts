// Cuts lines of text into boards, and reads each as a record.

import { parseGame } from '../../games/registry.ts';
import { fault, faultAt, type InputError, quote, readAt } from '../../input/error.ts';
import type { Fields } from '../../input/typed.ts';
import * as words from '../../text/compiled/boards.ts';
import * as jsonWords from '../../text/compiled/json.ts';
import type { Message } from '../../text/message.ts';
import { MAX_RECORD_LENGTH } from '../limits.ts';
import { findLink, readLink } from '../link.ts';
import { UNKNOWN } from '../written/write.ts';
import type { Section } from './board.ts';
import { cardsOf } from './entries.ts';
import { isBlankLine, type Line, type Prose, readLines, tidyLine } from './line.ts';
import { AmbiguousError, isWhole, type ReadingOptions, readBoard, rulesNamed } from './readings.ts';
import { readTitle, type Title } from './title.ts';

export interface PlacedFields {
  readonly fields: Fields;
  /** Where it starts in its text, such as "line 3". */
  readonly place: Message;
  /** The position of a link, which also tells the cards that were named as they turned up. */
  readonly compact?: string;
}

/** Room for two decks, widely spaced. */
const LONGEST_LINE = 1000;
/** In a row without a card, blank ones aside. */
const MOST_WORDY_LINES = 1000;
/** Enough for a line to each card and each pile. */
const MOST_BOARD_LINES = 200;
/** So many deal numbers are a list, and no titles. */
const MOST_TITLES = 100;
/** More blank lines in a row than this say nothing more. */
const MOST_BLANKS = 20;

interface OpenBoard {
  readonly line: number;
  title: Title;
  readonly sections: Section[];
  readonly lines: Line[];
  /** Blank lines and words included. */
  length: number;
}

/** A deal number or a link. It is only a title if a board follows. */
interface Request {
  readonly place: Message;
  readonly title: Title;
  readonly link?: string;
}

export class BoardSplitter {
  private readonly options: ReadingOptions;
  private board: OpenBoard | undefined;
  private hasBoards = false;
  private requests: Request[] = [];
  /** What the words since the last cards have said, and the title of the board before. */
  private said: Title = {};
  private carried: Title = {};
  /** A blank line has come since the open board's last line. */
  private isSetOff = false;
  /** Since the last line of a board: the blank lines not yet placed, and the characters passed over. */
  private blanks = 0;
  private skipped = 0;
  /** The lines since the last card. */
  private wordy = 0;
  /** The first words of the text, to quote if it has no cards. */
  private opening = '';
  /** The fault of words that look like cards, which is told only if cards turn out to be lacking. */
  private slip: InputError | undefined;

  constructor(options: ReadingOptions) {
    this.options = options;
  }

  /** Passes over blank lines, of so many characters in all. */
  skip(lines: number, length: number): void {
    this.blanks += lines;
    this.skipped += length;
    if (lines === 0 || !this.board) return;
    // Words that touch the board above, and not the next, are about that one.
    if (!this.isSetOff) this.claimWords();
    this.isSetOff = true;
  }

  *read(written: string, number: number): Generator<PlacedFields> {
    const place = jsonWords.line({ line: number });
    const link = findLink(written);
    if (written.length - (link?.length ?? 0) > LONGEST_LINE)
      throw faultAt(place, words.longLine({ most: LONGEST_LINE }));
    if (++this.wordy > MOST_WORDY_LINES)
      throw faultAt(place, words.tooWordy({ most: MOST_WORDY_LINES }));
    if (link) return yield* this.request({ place, title: {}, link });
    if (/^\s*[[{]\s*["{]\w*"\s*:|^\s*{\s*$/.test(written)) throw faultAt(place, words.lateJson);
    const text = tidyLine(written);
    this.opening ||= text.trim();
    if (isBlankLine(text) && !written.includes('`')) return this.skip(1, written.length);
    this.skipped += written.length;
    for (const line of text.trim() ? readAt(place, () => readLines(text)) : [{ prose: '' }])
      yield* 'prose' in line ? this.readProse(line, place) : this.add(line, number);
  }

  *end(): Generator<PlacedFields> {
    this.claimWords();
    yield* this.close();
    if (this.hasBoards) return;
    const [only, second] = this.requests;
    if (only && !second) this.requests = [{ ...only, title: { ...this.said, ...only.title } }];
    if (this.slip && !only?.link) throw this.slip;
    if (!only && this.opening) throw fault(words.noCards({ value: quote(this.opening) }));
    yield* this.answer();
  }

  private *readProse({ prose, slip }: Prose, place: Message): Generator<PlacedFields> {
    const title = readTitle(prose);
    const isTitle = Object.keys(title).length > 0;
    if (slip && !isTitle) this.slip ??= faultAt(place, slip.message);
    if (title.isOwn) yield* this.close();
    this.said = title.isOwn ? title : { ...this.said, ...title };
    if (title.deal) yield* this.request({ place, title: this.said });
    // Blank lines around words are no empty columns, though a comment is simply passed over.
    if (!/^\s*#/.test(prose) || !this.board) this.flushBlanks(false);
  }

  private *request(request: Request): Generator<PlacedFields> {
    if (this.hasBoards || namesCards(this.board?.lines ?? [])) return;
    this.wordy = 0;
    if (this.requests.length === MOST_TITLES) yield* this.answer();
    this.requests.push(request);
  }

  private *answer(): Generator<PlacedFields> {
    for (const { place, title, link } of this.requests.splice(0)) {
      yield readAt(place, () => {
        if (link) return { ...readLink(link), place };
        const game = title.game ?? parseGame(this.options.game);
        const rules = rulesNamed(game, title, this.options);
        return { fields: { deal: title.deal, game: game.id, rules }, place };
      });
    }
  }

  private *add(line: Line, number: number): Generator<PlacedFields> {
    if (this.board && endsBefore(this.board, line, this.options)) yield* this.close();
    if (this.board) this.claimWords();
    else this.board = this.open(number);
    const { board } = this;
    board.length += this.skipped;
    const place = jsonWords.line({ line: board.line });
    if (board.length > MAX_RECORD_LENGTH)
      throw faultAt(place, jsonWords.tooLong({ most: MAX_RECORD_LENGTH }));
    if (board.lines.push(line) > MOST_BOARD_LINES) throw faultAt(place, words.noShape);
    this.flushBlanks(true);
    const isColumn = line.kind === 'column' && line.number !== undefined;
    if (line.heading) board.sections.push({ head: line, run: [] });
    else if (isColumn) board.sections.push({ head: { ...line, heading: 'tableau' }, run: [] });
    else board.sections.at(-1)?.run.push(line);
    [this.skipped, this.isSetOff] = [0, false];
    if (namesCards([line])) this.wordy = 0;
  }

  private open(line: number): OpenBoard {
    const { said, carried } = this;
    const title = said.game || said.rules || said.switches ? said : { ...carried, ...said };
    [this.said, this.skipped] = [{}, 0];
    return { line, title, sections: [{ run: [] }], lines: [], length: 0 };
  }

  private claimWords(): void {
    if (!this.board) return;
    const { title } = this.board;
    const isOther = title.game && this.said.game && title.game !== this.said.game;
    if (this.said.deal || isOther) return;
    this.board.title = { ...this.said, ...title };
    this.said = {};
  }

  private flushBlanks(isBeforeCards: boolean): void {
    const run = this.board?.sections.at(-1)?.run;
    if (isBeforeCards || run?.some(Boolean))
      run?.push(...Array(Math.min(this.blanks, MOST_BLANKS)).fill(undefined));
    this.blanks = 0;
  }

  private *close(): Generator<PlacedFields> {
    const { board, slip } = this;
    if (!board) return;
    this.flushBlanks(true);
    this.board = undefined;
    // One card alone, after a board, is someone's initials.
    const isSigned = this.hasBoards && board.lines.flatMap(({ entries }) => entries).length === 1;
    if (isSigned || !namesCards(board.lines)) return;
    // The tables of a solution share one title. Any other is only a hint for the next board.
    this.carried = { ...board.title, deal: undefined, isFirm: board.title.isOwn };
    [this.hasBoards, this.slip] = [true, undefined];
    const place = jsonWords.line({ line: board.line });
    const { readings, doubt } = readAt(place, () => readBoard(board, this.options));
    const [{ fields, position }] = readings;
    if (slip && !position) throw slip;
    if (doubt) throw new AmbiguousError(place, doubt, readings);
    yield { fields, place };
  }
}

function namesCards(lines: readonly Line[]): boolean {
  return lines.some(({ entries }) => cardsOf(entries).some((card) => card !== UNKNOWN));
}

/** Whether a line starts the next board: it repeats a label, or brings cards when none is lacking. */
function endsBefore(board: OpenBoard, line: Line, options: ReadingOptions): boolean {
  const { heading, number, ruler } = line;
  const { lines, sections } = board;
  const isListed = heading && heading !== 'tableau' && heading === lines.at(-1)?.heading;
  const isRepeated = lines.some(
    (other) => other.heading === heading && other.number === number && !other.ruler,
  );
  if ((heading || number !== undefined) && !ruler && !isListed && isRepeated) return true;
  if (ruler !== 'numbers' && cardsOf(line.entries).length === 0) return false;
  // Our own tables start with a heading.
  if (lines.some((other) => other.ruler === 'ids' || other.kind === 'foundation')) return false;
  // The cards that a deal puts on the foundations need not be written, but may be.
  const withLine = { ...board, sections: [...sections, { head: line, run: [] }] };
  return isWhole(board, options) && !(heading === 'foundations' && isWhole(withLine, options));
}
