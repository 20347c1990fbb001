// The cards on one line of text, each with the place where it stands.

import { findCopy } from '../../cards/copies.ts';
import { UNKNOWN } from '../written/write.ts';
import { EMPTY_WORD, type Heading, squeeze, suitNamed } from './vocabulary.ts';

export interface Entry {
  /** In notation, or `??`. A mark for an empty place has none. */
  readonly card?: string;
  readonly from: number;
  readonly to: number;
  /** Brackets go around cards that lie face down, one at a time or all together. */
  readonly opens?: boolean;
  readonly closes?: boolean;
}

export interface Entries {
  readonly entries: readonly Entry[];
  /** The words that are no cards. */
  readonly strays: readonly string[];
  /** Each entry has a field of its own, as in a spreadsheet, so spacing says nothing. */
  readonly isDelimited: boolean;
}

const SYMBOL = '[♣♧♦♢♥♡♠♤]';
const SUIT = '[cdhs♣♧♦♢♥♡♠♤]';
const RANK = '1[0-3]|[1-9atjqkbvfdr]';
/** Bube, Valet, Fante; Dame, Donna; Roi, Re. No other rank is a suit's letter, so `DD` is safe. */
const RANK_LETTERS: Readonly<Record<string, string>> = {
  ...{ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' },
  ...{ B: 'J', V: 'J', F: 'J', D: 'Q', R: 'K' },
};

const RANK_FIRST = new RegExp(`^(${RANK})(${SUIT}b?)$`, 'i');
/** Freecell Solver writes foundations so: `H-5`, and `H-0` for none. */
const SUIT_FIRST = new RegExp(`^(${SUIT})[-:=]*(${RANK}|0)$`, 'i');
const ANY_CARD = new RegExp(`(?:${RANK})${SUIT}`, 'gi');
const RANK_THEN_SYMBOL = new RegExp(`\\b(${RANK}) +(${SYMBOL})(?!\\w)`, 'gi');
const STARTS_WITH_SUIT = new RegExp(`^\\s*${SYMBOL}`);
const SUIT_THEN_RANK = new RegExp(
  `(${SYMBOL}|\\b[cdhs](?= ?[:=]))[:= ]+(?:(?:up )?to )?(?:(${RANK}|0)${SUIT}?(?![\\w])|-+)`,
  'gi',
);
const COUNTED =
  /\(?\b(\d\d?) ?(?:[x×] ?\?+|(?:cards? )?(?:face[- ]?down|down|hidden|unknown|unseen|verdeckt)(?: cards?)?)(?!\w)\)?/gi;
const UNSEEN = /^(?:\?\??|##?|xx?|🂠)$/i;
const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };

const BARE_SIZE = /^\s*(\d\d?)(?: (?:cards?|karten?|cart[ae]s?))?(?: left)?\s*$/i;
const SIZE =
  /\b(\d\d?) (?:cards?|karten?|cart[ae]s?)\b(?![ -]*(?:face|down|hidden|un|verdeckt))(?: left| in all)?|\((\d\d?)\)/i;
const LINKS = /\b(?:and|with|plus|over|und|et)\b|\+/gi;
const ON_TOP = /\b(?:on )?top(?: card)?(?: is)?\b|\b(?:showing|face[- ]up|oben)\b/gi;

/**
 * Reads the words after a pile's heading, which may say how many cards it has in all:
 * "A♠ (13 cards)", "11 cards, top 5S", "AS and 12 face down". Those not named lie beneath.
 */
export function readSize(text: string, heading: Heading): { body: string; size?: number } {
  const body = joinWords(text.replace(BARE_SIZE, '$1 down'), heading);
  const [phrase = '', inWords, inBrackets] = SIZE.exec(body) ?? [];
  const rest = body.replace(phrase, ' ').replace(LINKS, ' ');
  const bare = (words: string): string => words.replace(/[(),;:]/g, ' ');
  const cards = cardsOf(readEntries(bare(rest), true).entries);
  const named = cards.filter((card) => card !== UNKNOWN);
  const size = phrase ? Number(inWords ?? inBrackets) : undefined;
  // A stock that is simply listed may have its one known card anywhere.
  const isWorded = heading !== 'stock' || rest.trim() !== body.trim() || body.search(ON_TOP) >= 0;
  if (named.length !== 1 || !isWorded)
    return size === undefined ? { body } : { body: bare(rest), size };
  return {
    body: bare(rest.replace(ON_TOP, ' ').replaceAll(UNKNOWN, ' ')),
    size: size ?? (rest.includes(UNKNOWN) ? cards.length : undefined),
  };
}

/** Writes each card as one word: "queen of hearts", "7 ♥", "hearts: 5", "3 face down". */
export function joinWords(text: string, heading: Heading | undefined): string {
  const isFoundations = heading === 'foundations';
  const short = text
    // A blank card, where cards can lie face down.
    .replace(
      /\[\]|(^|\s)\*\*(?!\S)/g,
      (_, space = '') => space + (isFoundations || heading === 'cells' ? '--' : UNKNOWN),
    )
    .replace(/\b(?:of +)?(\p{L}{3,})/giu, (all, word: string) => {
      const suit = suitNamed(word);
      if (suit) return SYMBOLS[suit];
      return /^(?:ace|jack|queen|king)$/i.test(word) ? word.charAt(0) : all;
    })
    .replace(COUNTED, (_, count) => ` ${`${UNKNOWN} `.repeat(count) || '-'}`);
  return STARTS_WITH_SUIT.test(short) || (isFoundations && /^\s*[cdhs] ?[:=]/i.test(short))
    ? short.replace(SUIT_THEN_RANK, (_, suit, rank = 0) => suit + rank)
    : short.replace(RANK_THEN_SYMBOL, '$1$2');
}

/** `isLabelled` says that a label stood in the first field. */
export function readEntries(text: string, isLabelled: boolean): Entries {
  const delimiter = ['|', ';', ',', '\t'].find((each) => text.includes(each));
  const fields = delimiter ? text.split(delimiter) : [text];
  const entries: Entry[] = [];
  const strays: string[] = [];
  let isDelimited = delimiter === '|' || delimiter === '\t';
  let start = 0;
  for (const [at, field] of fields.entries()) {
    const words = [...field.matchAll(/\[ *\]|[[<(] *[^\s,;/]+|[^\s,;/]+(?: +[\]>)])?/g)];
    const isBorder = (at === 0 && (isLabelled || delimiter === '|')) || at === fields.length - 1;
    if (words.length === 0 && !isBorder) {
      entries.push({ from: start, to: start });
      isDelimited = true;
    }
    for (const { 0: word, index } of words) {
      const cards = cardsIn(word.replace(/^[[<( ]+|[\]>) ]+\.?$/g, ''));
      if (!cards) strays.push(word);
      const width = word.length / (cards?.length ?? 1);
      for (const [place, card] of (cards ?? []).entries()) {
        const from = start + index + place * width;
        const opens = place === 0 && /^[[<(]/.test(word);
        const closes = place + 1 === cards?.length && /[\]>)]\.?$/.test(word);
        entries.push({ card, from, to: from + width, opens, closes });
      }
    }
    start += field.length + 1;
  }
  return { entries, strays, isDelimited };
}

/** The cards of one word, with undefined for an empty place. */
function cardsIn(written: string): (string | undefined)[] | undefined {
  if (/^(?:[-_.*0]*|[CDHS♣♦♥♠]-+)$/.test(written) || EMPTY_WORD.test(squeeze(written)))
    return [undefined];
  const word = written.replace(/^[*_]+|[*_.]+$/g, '');
  if (UNSEEN.test(word)) return [UNKNOWN];
  const [, rank, suit] = RANK_FIRST.exec(word) ?? [];
  if (rank) return [cardOf(rank, `${suit}`)];
  const [, first, top] = SUIT_FIRST.exec(word) ?? [];
  if (top) return [top === '0' ? undefined : cardOf(top, `${first}`)];
  // Cards that run together, which a word of plain letters must not be taken for.
  const isRun = /[^a-z-]/i.test(word) && /^-*$/.test(word.replace(ANY_CARD, ''));
  return isRun ? word.match(ANY_CARD)?.flatMap((each) => cardsIn(each)) : undefined;
}

function cardOf(rank: string, suit: string): string | undefined {
  return findCopy((RANK_LETTERS[rank.toUpperCase()] ?? rank) + suit)?.id;
}

export function cardsOf(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ card }) => card ?? []);
}

export function unseen(count: number): string[] {
  return Array(Math.max(0, count)).fill(UNKNOWN);
}

/** A column's cards lie face down as far as its last `??` or bracket. */
export function faceDownIn(column: readonly Entry[]): number {
  const closed = column.findLastIndex(({ closes }) => closes);
  if (column.findLastIndex(({ opens }) => opens) > closed) return column.length;
  return 1 + column.findLastIndex(({ card }, at) => at === closed || card === UNKNOWN);
}
