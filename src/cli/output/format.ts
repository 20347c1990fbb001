import { stripVTControlCharacters } from 'node:util';
import { type Card, isRed, makeCard } from '../../cards/card.ts';
import { findCopy } from '../../cards/copies.ts';
import type { CheckedRecord } from '../../formats/record.ts';
import { UNKNOWN } from '../../formats/written/write.ts';
import { parseGame } from '../../games/registry.ts';
import type { Verdict } from '../../search/solution.ts';
import { cardSymbol } from '../../text/say.ts';
import type { GameAndRules } from '../options.ts';
import { colours } from './terminal.ts';

export const PAGE_WIDTH = 80;

const VERDICT_COLOURS: Readonly<Record<Verdict, (text: string) => string>> = {
  winnable: colours.green,
  unwinnable: colours.red,
  unknown: colours.yellow,
};

/** With two decks, a second copy keeps the letter that tells it apart in a move: `7♥b`. */
export function showCard(card: Card): string {
  if (card.isUnknown) return UNKNOWN;
  const text = cardSymbol(card) + card.id.slice(makeCard(card).length);
  return isRed(card.suit) ? colours.red(text) : text;
}

/** `TH-f` as `10♥-f`, which is still a move that input accepts. */
export function showMove(move: string): string {
  return move.replace(/^[^-]+/, (name) => {
    const card = findCopy(name);
    return card ? showCard(card) : name;
  });
}

/** A line of play, with a repeated move written once: "draw ×9". */
export function showMoves(moves: readonly string[]): string[] {
  const shown: string[] = [];
  let repeats = 0;
  for (const [index, move] of moves.entries()) {
    repeats++;
    if (move === moves[index + 1]) continue;
    shown.push(repeats > 1 ? `${showMove(move)} ×${repeats}` : showMove(move));
    repeats = 0;
  }
  return shown;
}

export function showVerdict(verdict: Verdict): string {
  return VERDICT_COLOURS[verdict](verdict);
}

export function showTitle(record: CheckedRecord): string {
  const unnumbered = record.position ? 'Position' : 'Layout';
  const deal = record.deal === undefined ? unnumbered : `Deal ${record.deal}`;
  return colours.bold(`${deal}, ${showRules(record)}`);
}

/** Leaves out the default game's name, and the rules of a game that has only one set. */
export function showRules({ game: id, rules }: GameAndRules): string {
  const game = parseGame(id);
  const name = game === parseGame(undefined) ? [] : [game.name];
  return [
    ...name,
    ...(game.ruleSets.length > 1 || rules !== game.ruleSets[0].id ? [`${rules} rules`] : []),
  ].join(', ');
}

export function showNumber(number: number): string {
  return number.toLocaleString('en');
}

/** "1 move", "1,200 moves". */
export function showCount(count: number, noun: string): string {
  return `${showNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function showDuration(ms: number): string {
  if (ms < 999.5) return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
  if (ms < 10_000) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${showNumber(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** Pads text to a width on the screen, which its colour codes take no part of. */
export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - widthOf(text)));
  return align === 'left' ? text + space : space + text;
}

/** Fills lines of at most `width` with the words. */
export function wrap(words: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of words) {
    used += gap.length + widthOf(word);
    if (used <= width) {
      lines[lines.length - 1] += gap + word;
    } else {
      lines.push(word);
      used = widthOf(word);
    }
  }
  return lines;
}

export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

/** Only a proof gives 0% or 100%. */
export function showChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance > 0.99 && chance < 1 ? 'over 99%' : `${Math.round(100 * chance)}%`;
}
