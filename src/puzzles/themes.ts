// The themes that several games share, and the tricks by which an answer shows its theme.

import type { Card } from '../cards/card.ts';
import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import { isColumn, isFoundation, WASTE } from '../rules/piles.ts';
import { type Location, locate, type PileId, type Position, topOf } from '../rules/position.ts';
import { wasteTops } from '../rules/stock.ts';
import * as words from '../text/compiled/puzzles.ts';
import type { Fixed } from '../text/message.ts';
import type { PuzzleGoal } from './puzzle.ts';

export interface Theme {
  readonly id: string;
  readonly name: Fixed;
  /** What to say once one is solved. */
  readonly lesson: Fixed;
  readonly goal: PuzzleGoal;
  /** A theme with none takes the answers to its goal that show no other theme's. */
  readonly trick?: Trick;
}

/** Some card move of the answer must pass it. */
export type Trick = (play: Play, answer: Answer) => boolean;

export interface Answer {
  readonly game: Game;
  readonly start: Position;
  readonly plays: readonly Play[];
}

/** A card move, with its setting. */
export interface Play {
  readonly before: Position;
  readonly from: Location;
  readonly to: PileId;
  /** The card of a column that it goes on. */
  readonly holder: Card | undefined;
  /** The turns of the stock since the last card move. */
  readonly turns: readonly Move[];
}

export function answerOf(game: Game, start: Position, line: readonly Move[]): Answer {
  const along = positionsAlong(game, start, line);
  const plays: Play[] = [];
  let turns: Move[] = [];
  for (const [at, move] of line.entries()) {
    const before = along[at] as Position;
    if (move.kind === 'pile') turns.push(move);
    else {
      const from = locate(before, move.card) as Location;
      const holder = isColumn(move.to) ? topOf(before, move.to) : undefined;
      plays.push({ before, from, to: move.to, holder, turns });
      turns = [];
    }
  }
  return { game, start, plays };
}

/** Whether the card that a move builds on could have gone up instead. */
const holdsBack: Trick = ({ before, holder }, { game }) =>
  game
    .moves(before)
    .some((move) => move.kind === 'card' && move.card === holder?.id && isFoundation(move.to));

/** Whether a move takes a card that turning alone did not bring up. */
export const shiftsThrees: Trick = ({ from, turns }, { game, start }) =>
  from.pile === WASTE && turns.length > 0 && !wasteTops(game, start).includes(from.card);

export const RESERVE_FIRST: Theme = {
  id: 'reserve',
  name: words.reserve,
  lesson: words.reserveLesson,
  goal: 'reserve',
};

export const OPEN_A_GAP: Theme = {
  id: 'gap',
  name: words.gap,
  lesson: words.gapLesson,
  goal: 'reserve',
  trick: ({ from }) => isColumn(from.pile) && from.index === 0,
};

export const TURN_UP: Theme = {
  id: 'hidden',
  name: words.hidden,
  lesson: words.hiddenLesson,
  goal: 'hidden',
};

export const EMPTY_A_COLUMN: Theme = {
  id: 'column',
  name: words.column,
  lesson: words.columnLesson,
  goal: 'column',
};

export function changeTheThrees(goal: PuzzleGoal): Theme {
  return {
    id: 'threes',
    name: words.threes,
    lesson: words.threesLesson,
    goal,
    trick: shiftsThrees,
  };
}

export function keepItDown(goal: PuzzleGoal): Theme {
  const trick: Trick = (play, answer) => isFoundation(play.from.pile) || holdsBack(play, answer);
  return { id: 'keep', name: words.keep, lesson: words.keepLesson, goal, trick };
}

export function digOut(goal: PuzzleGoal): Theme {
  const trick: Trick = ({ from, to }) =>
    isColumn(from.pile) && isFoundation(to) && from.card.rank <= 4;
  return { id: 'dig', name: words.dig, lesson: words.digLesson, goal, trick };
}
