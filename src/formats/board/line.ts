// What one line of a board is: cards with or without a label, the columns' numbers, or just words.

import { fault, type InputError, quote } from '../../input/error.ts';
import { plainText } from '../../input/typed.ts';
import { declarationOf, isFoundation } from '../../rules/piles.ts';
import * as words from '../../text/compiled/boards.ts';
import * as inputWords from '../../text/compiled/input.ts';
import { UNKNOWN } from '../written/write.ts';
import { cardsOf, type Entry, joinWords, readEntries, readSize } from './entries.ts';
import { type Heading, headingOf, PILES } from './vocabulary.ts';

export interface Line {
  readonly heading?: Exclude<Heading, 'column' | 'row'>;
  /** What its label calls it. A bare number could be either. */
  readonly kind?: 'column' | 'row' | 'foundation';
  readonly number?: number;
  readonly entries: readonly Entry[];
  readonly isDelimited?: boolean;
  readonly isTopFirst?: boolean;
  /** How many cards its pile has in all, named or not. */
  readonly size?: number;
  /** What a heading that holds no cards says, such as the pass. */
  readonly value?: string;
  /** Its entries are not cards but the names of the piles beneath. */
  readonly ruler?: 'ids' | 'numbers';
  readonly indent: number;
}

/** A title, a sign-off or the like. `slip` is the fault in it, if it was meant as cards after all. */
export interface Prose {
  readonly prose: string;
  readonly slip?: InputError;
}

const HEADING = /^([\s*_#•|,;-]*)(\p{L}+(?:[ -]\p{L}+)?)/u;
const AFTER_HEADING = /^(?: ?#?(\d\d?)(?![^\s:.)=*,;|]))?[*_]*( ?[:=]|[.)]| -(?= \S))?[*_]*/;
const NUMBERED = /^[\s|]*(?:#?(\d\d?)(?:[:.)]|(?=[\s|,;]))|([a-p])[:)](?=\s))/i;
/** Neither a column's number nor Solvitaire's mark for a hidden card. */
const COMMENT = /^\s*#(?!\d\d?[:.)]|#(?: ##)* \S+\s*$|# ##)/;
const LIKE_A_CARD = /^(?:\d\d?[a-zA-Z]|[A-Z]{2}|[CDHS]-\w+|\?+\w\w|..?[♣♦♥♠])$/;
const NOTE = /\(([\p{L} ,'-]{3,})\)/gu;
const REMARK = /(\S)\s+(?:#|\/\/|<-+|←) ?\p{L}{3}.*/u;
const TOP_FIRST = /top(?: card)? first|from (?:the )?top|top (?:to bottom|down)/i;
const TOP_CARD = /^(?:[AJQKT][CDHS] on top|top(?: card)? [AJQKT][CDHS])$/i;
const VALUES: Partial<Record<Heading, RegExp>> = {
  base: /^\s*(\S{1,5})\s*$/,
  faceDown: /^\s*(\d+(?:[\s,]+\d+)+)\s*$/,
  pass: /^\s*(\d+)(?: ?(?:of|\/) ?\d+)?\s*$/,
  shufflesLeft: /^\s*(\d+)(?: left| ?(?:of|\/) ?\d+)?\s*$/,
};

/** Without a terminal's colours, a reply's quoting and the like. Spaces stay where they were. */
export function tidyLine(written: string): string {
  return plainText(written.replaceAll('\u001b', '\0').replace(/\0\[[\d;]*m/g, ''))
    .replaceAll('\u001a', '')
    .replace(/\uFE0E|\uFE0F|`/g, '')
    .replace(/^(?: *>)+ ?|[[<]\/?(?:code|pre|br)[\]>]/gi, '')
    .replace(/^(\s*)•/, '$1 ')
    .replace(/[│║]/g, '|')
    .replace(/["'‘’“”]/g, ' ')
    .replace(/^\s*(\d+) (shuffles? left)/i, '$2: $1')
    .replace(/^\s*(\d+)(?:st|nd|rd|th|\.) (column|pile|row|spalte|reihe)/i, '$2 $1');
}

/** A rule across the page parts lines as a blank line does. */
export function isBlankLine(text: string): boolean {
  return (
    /^[\s,;|]*$/.test(text) || /^\s*[-=_+|:\u2500-\u257F]{3,}\s*$|^\|[\s|:]*---[\s|:-]*$/.test(text)
  );
}

/** A line may hold a whole table, or two headings that lie side by side. Throws InputError. */
export function readLines(text: string): (Line | Prose)[] {
  const groups = text.split(/[;/|]/).map((group) => readEntries(group, false));
  const isTable = groups.filter(({ entries }) => cardsOf(entries).length > 1).length >= 4;
  if (isTable && groups.every(({ strays }) => strays.length === 0))
    return text.split(/[;/|]/).map((group) => readLine(group.trim() || '-'));
  const second = [...text.matchAll(/\s((?:free |home )?\p{L}{4,}) ?:/giu)].find(
    ({ 1: word = '', index }) => headingOf(word) && /:/.test(text.slice(0, index)),
  );
  if (!second) return [readLine(text)];
  return [readLine(text.slice(0, second.index)), ...readLines(text.slice(second.index))];
}

function readLine(text: string): Line | Prose {
  const indent = text.search(/\S/);
  const plain = text
    .replace(REMARK, '$1')
    .replace(NOTE, (note, inner) =>
      readEntries(inner, false).strays.length > 0 && !TOP_CARD.test(inner)
        ? ' '.repeat(note.length)
        : note,
    );
  const named = readHeading(plain);
  if (!named && COMMENT.test(text)) return { prose: text };
  const { name, rest, ...label }: Named = named ?? { name: '', rest: plain };
  const pattern = label.heading && VALUES[label.heading];
  if (pattern) {
    const value = pattern.exec(rest)?.[1];
    if (value) return { heading: label.heading, value, entries: [], indent };
    if (label.heading !== 'base') return { prose: text };
  }
  const ruler = readRuler(label.kind ? plain : rest);
  if (ruler) return { heading: label.heading, ...ruler, indent };

  const heading = isFoundations(name, rest) ? 'foundations' : label.heading;
  const { body: joined, size } =
    heading && PILES.includes(heading)
      ? readSize(rest, heading)
      : { body: joinWords(rest, heading), size: undefined };
  const { body, ...mark } = readMark(joined, named);
  const isLabelled = named !== undefined || mark.kind !== undefined;
  const { entries, strays, isDelimited } = readEntries(body, isLabelled || 'number' in mark);
  const cards = cardsOf(entries).filter((card) => card !== UNKNOWN).length;
  if (strays.length > 0) return withStrays(text, heading, cards, strays, isLabelled);
  const isTitle = /^free ?cell$/i.test(name) || /^[\s#]*\d+[\s,;|]*$/.test(text);
  if (entries.length === 0 && isTitle) return { prose: text };
  // PySol and Freecell Solver list a talon from the top.
  const isTopFirst = TOP_FIRST.test(text) || (/^talon/i.test(name) && !/bottom/i.test(text));
  return { ...label, ...mark, heading, entries, isDelimited, isTopFirst, size, indent };
}

/** Freecell Solver once called them decks, and in Spanish and Italian each is a base. */
function isFoundations(name: string, rest: string): boolean {
  return /^(?:base|decks)$/i.test(name) || (/^deck$/i.test(name) && /\b[cdhs]-\w/i.test(rest));
}

/** A line that is mostly cards has a fault, which is thrown. Any other is words. */
function withStrays(
  text: string,
  heading: Line['heading'],
  cards: number,
  strays: readonly string[],
  isLabelled: boolean,
): Prose {
  const slips = strays.filter((word) => LIKE_A_CARD.test(word));
  const cause = heading === 'foundations' ? words.notAFoundation : inputWords.notACard;
  const slip = fault(cause({ value: quote(slips[0] ?? strays[0]) }));
  const likely = cards + slips.length;
  if (cards > 0 && (isLabelled || likely > strays.length - slips.length)) throw slip;
  return { prose: text, slip: likely > 0 || isLabelled ? slip : undefined };
}

type Label = Pick<Line, 'heading' | 'kind' | 'number'>;
type Named = Label & { readonly name: string; readonly rest: string };

/** `rest` keeps its place on the line. */
function readHeading(text: string): Named | undefined {
  const [, lead = '', both = ''] = HEADING.exec(text) ?? [];
  const name = [both, both.split(/[ -]/)[0] ?? ''].find(headingOf) ?? '';
  const heading = headingOf(name);
  if (!heading) return undefined;
  const after = text.slice(lead.length + name.length);
  const [ending = '', digits, stop] = AFTER_HEADING.exec(after) ?? [];
  const isValue =
    heading in VALUES || (!stop && (heading === 'stock' || /^ \d+ cards/i.test(after)));
  const taken = isValue && digits ? '' : ending;
  const rest = (' '.repeat(lead.length + name.length + taken.length) + after.slice(taken.length))
    // After a note.
    .replace(/^(\s*):/, '$1 ');
  // A comment, or a card such as C7 or T♠.
  if (lead.includes('#') && !stop && rest.trim()) return undefined;
  if (isFoundation(name) && !stop) return undefined;
  if (name.length === 1 && !(digits && (stop || /t/i.test(name)))) return undefined;
  const number = taken && digits ? Number(digits) : undefined;
  if (number !== undefined && /^(?:board|table)$/i.test(name)) return undefined;
  if (heading === 'row') return { name, rest, kind: 'row', number };
  if (heading === 'column' || heading === 'tableau')
    return number === undefined
      ? { name, rest, heading: 'tableau' }
      : { name, rest, kind: 'column', number };
  return { name, rest, heading, number };
}

/** A label that is no word: a number, a letter, Freecell Solver's colon, or a foundation's id. */
function readMark(text: string, named: Label | undefined): Label & { body: string } {
  const without = ({ length }: string): string => ' '.repeat(length) + text.slice(length);
  const [before = '', id] = /^\s*(f\w+)\b/.exec(text) ?? [];
  if (isFoundation(id)) return { kind: 'foundation', body: without(before) };
  if (named) return { body: text };
  const [colon] = /^\s*:/.exec(text) ?? [];
  if (colon) return { kind: 'column', body: without(colon) };
  const [label, digits, letter] = NUMBERED.exec(text) ?? [];
  if (!label) return { body: text };
  return {
    number: digits ? Number(digits) : Number.parseInt(`${letter}`, 36) - 9,
    body: without(label),
  };
}

/** `1 2 3 4`, `Col 1  Col 2`, or the ids of piles. */
function readRuler(text: string): Pick<Line, 'ruler' | 'entries'> | undefined {
  const marks = [...text.matchAll(/(?:\p{L}{3,} )?[^\s|,;]+/gu)];
  const numbers = marks.map(([mark]) => Number(/^[\p{L} #[(]*(\d\d?)[\]).:]?$/u.exec(mark)?.[1]));
  const [number = 0] = numbers;
  const isIds = marks.every(([mark]) => declarationOf(mark));
  const isCounted = numbers.every((each, at) => each === number + at);
  const isAlike = new Set(marks.map(([mark]) => mark.replace(/\d+/, ''))).size === 1;
  if (marks.length < 2 || !(isIds || (isCounted && isAlike && number <= 1))) return undefined;
  const entries = marks.map(({ 0: mark, index }) => ({ from: index, to: index + mark.length }));
  return { ruler: isIds ? 'ids' : 'numbers', entries };
}
