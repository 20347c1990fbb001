// Cuts lines of text into boards, and reads each as a record.

import { DECK } from '../../cards/card.ts';
import { GAMES, parseGame } from '../../games/registry.ts';
import { attempt, fault, faultAt, type InputError, readAt } from '../../input/error.ts';
import type { Fields } from '../../input/typed.ts';
import * as words from '../../text/compiled/boards.ts';
import * as jsonWords from '../../text/compiled/json.ts';
import type { Message } from '../../text/message.ts';
import { findLink, readLink } from '../link.ts';
import { MAX_RECORD_LENGTH } from '../record-splitter.ts';
import { UNKNOWN } from '../written/write.ts';
import { hasField, type Parts, partsOf, type Section, tally } from './board.ts';
import { cardsOf } from './entries.ts';
import { isBlankLine, type Line, type Prose, readLines, tidyLine } from './line.ts';
import { AmbiguousError, type ReadingOptions, readBoard, rulesNamed } from './readings.ts';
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
/** Of one board, and of the words between two. */
const MOST_LINES = 1000;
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
  private isSetOff = false;
  private blanks = 0;
  private skipped = 0;
  private wordy = 0;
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
    if (link) return yield* this.request({ place, title: {}, link });
    if (/^\s*[[{]\s*["{]\w*"\s*:|^\s*{\s*$/.test(written)) throw faultAt(place, words.lateJson);
    const text = tidyLine(written);
    if (++this.wordy > MOST_LINES) throw faultAt(place, words.noCards);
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
    if (!only && this.wordy > 0) throw fault(words.noCards);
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
    if (!/^\s*#/.test(prose) || !this.board) {
      if (!this.isSetOff || this.blanks > 0) this.flushBlanks(false);
    }
  }

  private *request(request: Request): Generator<PlacedFields> {
    if (this.hasBoards) return;
    this.wordy = 0;
    // So many are a list, and no titles.
    if (this.requests.length === MOST_LINES) yield* this.answer();
    this.requests.push(request);
  }

  private *answer(): Generator<PlacedFields> {
    for (const { place, title, link } of this.requests.splice(0)) {
      yield readAt(place, () => {
        if (link) return { ...readLink(link), place };
        const game = title.game ?? parseGame(this.options.game);
        return {
          fields: { deal: title.deal, game: game.id, rules: rulesNamed(game, title, this.options) },
          place,
        };
      });
    }
  }

  private *add(line: Line, number: number): Generator<PlacedFields> {
    if (this.board && this.endsBefore(this.board, line)) yield* this.close();
    if (this.board) this.claimWords();
    else this.board = this.open(number);
    const { board } = this;
    board.length += this.skipped;
    const place = jsonWords.line({ line: board.line });
    if (board.length > MAX_RECORD_LENGTH)
      throw faultAt(place, jsonWords.tooLong({ most: MAX_RECORD_LENGTH }));
    if (board.lines.push(line) > MOST_LINES / 5) throw faultAt(place, words.noShape);
    this.flushBlanks(true);
    const isColumn = line.kind === 'column' && line.number !== undefined;
    if (line.heading) board.sections.push({ head: line, run: [] });
    else if (isColumn) board.sections.push({ head: { ...line, heading: 'tableau' }, run: [] });
    else board.sections.at(-1)?.run.push(line);
    [this.skipped, this.wordy, this.isSetOff] = [0, 0, false];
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

  /** Whether a line starts the next board: it repeats a label, or brings cards when none is lacking. */
  private endsBefore(board: OpenBoard, line: Line): boolean {
    const isSame = ({ heading, number, ruler }: Line): boolean =>
      heading === line.heading && number === line.number && !ruler === !line.ruler;
    const isLabelled = line.heading || line.number !== undefined;
    const isListed =
      line.heading && line.heading === board.lines.at(-1)?.heading && line.heading !== 'tableau';
    if (isLabelled && !isListed && !line.ruler && board.lines.some(isSame)) return true;
    return (line.ruler === 'numbers' || cardsOf(line.entries).length > 0) && this.isWhole(board);
  }

  private isWhole(board: OpenBoard): boolean {
    // Our own tables start with a heading.
    if (board.lines.some(({ ruler, kind }) => ruler === 'ids' || kind === 'foundation'))
      return false;
    const cards = cardsOf(board.lines.flatMap(({ entries }) => entries));
    const [parts] = partsOf(board.sections) as Iterable<Parts> as [Parts];
    if (cards.length + 12 * [parts.fields.foundations ?? []].flat().length < 44) return false;
    const isCounted = GAMES.some((game) => {
      if (!Object.keys(parts.fields).every((field) => hasField(game, field))) return false;
      const { off, base } = tally(game, parts);
      return off === 0 && !base;
    });
    // Part of a game with two decks could have as many.
    const isPack =
      !cards.includes(UNKNOWN) &&
      cards.length === DECK.length &&
      new Set(cards).size === DECK.length;
    return (
      isCounted &&
      (isPack || attempt(() => readBoard(board, this.options))?.readings[0].position !== undefined)
    );
  }

  private *close(): Generator<PlacedFields> {
    const { board, slip } = this;
    if (!board) return;
    this.flushBlanks(true);
    this.board = undefined;
    const cards = cardsOf(board.lines.flatMap(({ entries }) => entries));
    if (cards.every((card) => card === UNKNOWN)) {
      this.wordy ||= 1;
      return;
    }
    const { deal: _, ...carried } = board.title;
    [this.carried, this.hasBoards, this.slip] = [carried, true, undefined];
    const place = jsonWords.line({ line: board.line });
    const { readings, doubt } = readAt(place, () => readBoard(board, this.options));
    const [{ fields, position }] = readings;
    if (slip && !position) throw slip;
    if (doubt) throw new AmbiguousError(place, doubt, readings);
    yield { fields, place };
  }
}
