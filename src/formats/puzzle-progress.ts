// What is stored of the puzzles. It is promised to every later release: see docs/developers/saved-data.md.

import * as v from 'valibot';
import { COUNT, SAVED_GAME, TIME, WORD } from './saved-game.ts';

/** In the `state` store. */
export const PROGRESS_KEY = 'puzzles';

const MOVES = v.pipe(v.array(WORD), v.minLength(1));

export const OWN_MISTAKE = v.object({
  game: WORD,
  rules: WORD,
  deal: SAVED_GAME.entries.deal,
  /** From the deal. The last is the mistake. */
  moves: MOVES,
  better: MOVES,
  isSolved: v.boolean(),
  /** When a review found it. */
  at: TIME,
});

export type OwnMistake = v.InferOutput<typeof OWN_MISTAKE>;

export interface PuzzleProgress {
  /** The deals of the puzzles that have been solved. */
  readonly solved: readonly number[];
  /** The oldest first. */
  readonly mistakes: readonly OwnMistake[];
}

const LISTS = v.object({ solved: v.array(v.unknown()), mistakes: v.array(v.unknown()) });

/** A damaged entry is left out, and the others stay. */
export function parseProgress(stored: unknown): PuzzleProgress {
  const { solved, mistakes } = v.is(LISTS, stored) ? stored : { solved: [], mistakes: [] };
  return {
    solved: solved.filter((deal) => v.is(COUNT, deal)),
    mistakes: mistakes.filter((mistake) => v.is(OWN_MISTAKE, mistake)),
  };
}

/** Nothing is dropped, and what is solved on either side is solved. */
export function mergeProgress(theirs: PuzzleProgress, ours: PuzzleProgress): PuzzleProgress {
  const byKey = new Map<string, OwnMistake>();
  for (const mistake of [...ours.mistakes, ...theirs.mistakes]) {
    const key = keyOfMistake(mistake);
    const known = byKey.get(key) ?? mistake;
    byKey.set(key, { ...known, isSolved: known.isSolved || mistake.isSolved });
  }
  return {
    solved: [...new Set([...ours.solved, ...theirs.solved])],
    mistakes: [...byKey.values()].sort((a, b) => a.at - b.at),
  };
}

/** How many puzzles are new or newly solved. */
export function newsIn(merged: PuzzleProgress, ours: PuzzleProgress): number {
  const stateOf = (mistake: OwnMistake): string => `${keyOfMistake(mistake)} ${mistake.isSolved}`;
  const known = new Set(ours.mistakes.map(stateOf));
  const mistakes = merged.mistakes.filter((mistake) => !known.has(stateOf(mistake)));
  return merged.solved.length - new Set(ours.solved).size + mistakes.length;
}

function keyOfMistake({ game, rules, deal, moves }: OwnMistake): string {
  return [game, rules, deal, ...moves].join(' ').toLowerCase();
}
