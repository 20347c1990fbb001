// What is stored of the puzzles. It is promised to every later release: see docs/developers/saved-data.md.

import * as v from 'valibot';
import { isObject } from '../input/typed.ts';
import { COUNT, SAVED_GAME, TIME, WORD } from './saved-game.ts';

/** In the `state` store. */
export const PROGRESS_KEY = 'puzzles';

const MOVES = v.pipe(v.array(WORD), v.minLength(1));

export const OWN_MISTAKE = v.object({
  game: WORD,
  rules: WORD,
  /** 0 beside a `position`, as in a saved game. */
  deal: SAVED_GAME.entries.deal,
  position: SAVED_GAME.entries.position,
  /** From the start. The last is the mistake. */
  moves: MOVES,
  better: MOVES,
  isSolved: v.boolean(),
  /** When a review found it. */
  at: TIME,
});

export type OwnMistake = v.InferOutput<typeof OWN_MISTAKE>;

/** How a puzzle went when it was first tried, and whether it has been solved since. */
export const PUZZLE_TRY = v.object({
  game: WORD,
  deal: SAVED_GAME.entries.deal,
  /** When the first try was decided: by the goal, a spoiling move, a hint or the answer. */
  at: TIME,
  /** The goal came first. */
  isUnaided: v.boolean(),
  isSolved: v.boolean(),
});

export type PuzzleTry = v.InferOutput<typeof PUZZLE_TRY>;

export interface PuzzleProgress {
  /** The deals of the default game's puzzles that were solved before tries were kept. */
  readonly solved: readonly number[];
  /** The oldest first, as are the mistakes. */
  readonly tries: readonly PuzzleTry[];
  readonly mistakes: readonly OwnMistake[];
}

/** A damaged entry is left out, and the others stay. */
export function parseProgress(stored: unknown): PuzzleProgress {
  const listOf = <S extends v.GenericSchema>(name: string, schema: S): v.InferInput<S>[] => {
    const list = isObject(stored) && stored[name];
    return Array.isArray(list) ? list.filter((entry) => v.is(schema, entry)) : [];
  };
  return {
    solved: listOf('solved', COUNT),
    tries: listOf('tries', PUZZLE_TRY),
    mistakes: listOf('mistakes', OWN_MISTAKE),
  };
}

/** Nothing is dropped, the earlier of two tries is the first, and what is solved on either side is solved. */
export function mergeProgress(
  { solved = [], tries = [], mistakes = [] }: Partial<PuzzleProgress>,
  ours: PuzzleProgress,
): PuzzleProgress {
  return {
    solved: [...new Set([...ours.solved, ...solved])],
    tries: eachOnce([...ours.tries, ...tries], keyOfTry),
    mistakes: eachOnce([...ours.mistakes, ...mistakes], keyOfMistake),
  };
}

/** How many puzzles are new, newly solved or known to have been tried earlier. */
export function newsIn(merged: PuzzleProgress, ours: PuzzleProgress): number {
  const statesOf = ({ solved, tries, mistakes }: PuzzleProgress): (string | number)[] => [
    ...solved,
    ...tries.map((each) => `${keyOfTry(each)} ${each.at} ${each.isSolved}`),
    ...mistakes.map((each) => `${keyOfMistake(each)} ${each.isSolved}`),
  ];
  const known = new Set(statesOf(ours));
  return statesOf(merged).filter((state) => !known.has(state)).length;
}

/** The same for two records of one mistake. */
export function keyOfMistake({ game, rules, deal, position, moves }: OwnMistake): string {
  return [game, rules, position ?? deal, ...moves].join(' ').toLowerCase();
}

function keyOfTry({ game, deal }: PuzzleTry): string {
  return `${game} ${deal}`;
}

function eachOnce<T extends PuzzleTry | OwnMistake>(all: T[], keyOf: (entry: T) => string): T[] {
  const byKey = new Map<string, T>();
  for (const entry of all.sort((a, b) => a.at - b.at)) {
    const first = byKey.get(keyOf(entry)) ?? entry;
    byKey.set(keyOf(entry), { ...first, isSolved: first.isSolved || entry.isSolved });
  }
  return [...byKey.values()];
}
