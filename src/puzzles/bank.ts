// A game's puzzles, and the lines of text in which the miner leaves them.

import type { Listing, PileMove } from '../rules/game.ts';
import { DRAW } from '../rules/stock.ts';
import type { Puzzle } from './puzzle.ts';
import type { Theme } from './themes.ts';

/** What a game says of its puzzles. They are played under its first rule set. */
export interface PuzzleKinds {
  /** In the order of the help page's advice. */
  readonly themes: readonly Theme[];
  /** In a game that cannot show beforehand what this move turns up. */
  readonly without?: PileMove;
}

export interface Bank extends PuzzleKinds {
  /** The easiest first. */
  readonly puzzles: readonly Puzzle[];
}

type Line = [deal: string, theme: string, rating: string, moves: string, answer: string];

export function readBank(listing: Listing, kinds: PuzzleKinds, lines: readonly string[]): Bank {
  const read = (line: string): Puzzle => {
    const [deal, theme, rating, moves, answer] = line.split('|') as Line;
    return {
      deal: Number(deal),
      game: listing.id,
      rules: listing.ruleSets[0].id,
      moves: readMoves(moves),
      theme,
      goal: themeOf(kinds, theme).goal,
      ...(kinds.without && { without: kinds.without.action }),
      answer: readMoves(answer),
      rating: Number(rating),
    };
  };
  let puzzles: Puzzle[] | undefined;
  return {
    ...kinds,
    // The page loads every game's bank, and shows one.
    get puzzles(): Puzzle[] {
      puzzles ??= lines.map(read);
      return puzzles;
    },
  };
}

export function writeLine({ deal, theme, rating, moves, answer }: Puzzle): string {
  return [deal, theme, rating, writeMoves(moves), writeMoves(answer)].join('|');
}

export function themeOf({ themes }: PuzzleKinds, id: string): Theme {
  return themes.find((theme) => theme.id === id) as Theme;
}

/** With no theme, all of them. */
export function puzzlesOn({ puzzles }: Bank, theme: string | undefined): Puzzle[] {
  return puzzles.filter((puzzle) => puzzle.theme === (theme ?? puzzle.theme));
}

/** Most moves of a record are draws, so a row of them is written as its length. */
function writeMoves(moves: readonly string[]): string {
  const rows = new RegExp(`${DRAW.action}( ${DRAW.action})*`, 'g');
  return moves.join(' ').replace(rows, (row) => `${row.split(' ').length}`);
}

function readMoves(text: string): string[] {
  return (text.match(/\S+/g) ?? []).flatMap((word) =>
    /^\d+$/.test(word) ? Array<string>(Number(word)).fill(DRAW.action) : word,
  );
}
