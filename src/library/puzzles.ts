import { shuffle } from '../cards/shuffle.ts';
import { importPuzzles, parseListing } from '../games/manifest.ts';
import { chooseById } from '../input/typed.ts';
import { puzzlesOn } from '../puzzles/bank.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { checkOptions } from './options.ts';

export interface PuzzleOptions {
  readonly game?: string;
  /** One of that game's. All of them by default. */
  readonly theme?: string;
  /** At most this many. All by default. */
  readonly count?: number;
  /** Chooses them at random, and the same for the same seed. Without it, the easiest are chosen. */
  readonly seed?: number;
}

export async function puzzles(options: PuzzleOptions = {}): Promise<Puzzle[]> {
  checkOptions(options);
  const { game, theme, count, seed } = options;
  const bank = await importPuzzles(parseListing(game).id);
  const all = puzzlesOn(
    bank,
    theme === undefined ? undefined : chooseById(bank.themes, theme, 'theme').id,
  );
  const chosen = new Set((seed === undefined ? all : shuffle(all, seed)).slice(0, count));
  // Copies, since the bank serves every later call.
  return all
    .filter((puzzle) => chosen.has(puzzle))
    .map((puzzle) => ({ ...puzzle, moves: [...puzzle.moves], answer: [...puzzle.answer] }));
}
