// What makes a position a puzzle.

import { cardMovesIn } from '../../src/coach/lines.ts';
import { findLine } from '../../src/coach/reach.ts';
import { testOf } from '../../src/puzzles/puzzle.ts';
import { findWay, type Task } from '../../src/puzzles/search.ts';
import { answerOf, type Play, shiftsThrees, type Theme } from '../../src/puzzles/themes.ts';
import { type Move, positionAfter, positionsAlong } from '../../src/rules/game.ts';
import { isColumn, isFoundation, WASTE } from '../../src/rules/piles.ts';
import { isOnTop, type Position } from '../../src/rules/position.ts';
import { runToEnd } from '../../src/search/sliced.ts';
import { solveInSlices } from '../../src/search/solver.ts';
import { type Candidate, choicesAt, defeatsHasty, startsObviously, stepsOf } from './trial.ts';

export const CARD_MOVES = { least: 3, most: 6 };
const FOR_AN_ANSWER = 5000;
/** Of lines to choose from, before the last move. */
const LEAST_LINES = 4;

export type Fault =
  | 'short'
  | 'out of sight'
  | 'no choice'
  | 'routine'
  | 'hasty solves it'
  | 'obvious start'
  | 'a shorter way'
  | 'no win found';

/** A shortest line to the goal that rests on no unseen card, if a small search finds one. */
export function findAnswer(
  { game, start, goal }: Task,
  unseen: ReadonlySet<string>,
): Move[] | undefined {
  const isMet = testOf(goal, start);
  const limits = { moves: CARD_MOVES.most, positions: FOR_AN_ANSWER, unseen, isPlan: true };
  const found = runToEnd(findLine(game, start, limits, ({ position }) => isMet(position)));
  return typeof found === 'number' ? undefined : found;
}

/** The themes whose tricks an answer shows, or else those that have none. */
export function themesOf(themes: readonly Theme[], candidate: Candidate): Theme[] {
  const answer = answerOf(candidate.game, candidate.start, candidate.answer);
  const own = themes.filter(({ goal }) => goal === candidate.goal);
  const shown = own.filter(({ trick }) => answer.plays.some((play) => trick?.(play, answer)));
  return shown.length > 0 ? shown : own.filter(({ trick }) => !trick);
}

/** Why it is no puzzle, if it is none. The cheaper tests come first. */
export function faultOf(candidate: Candidate, forAWin: number): Fault | undefined {
  const { game, coaching, start, answer } = candidate;
  const { length } = cardMovesIn(answer);
  if (length < CARD_MOVES.least) return 'short';
  if (digsInWaste(candidate)) return 'out of sight';
  if (linesBeside(candidate) < LEAST_LINES) return 'no choice';
  if (isRoutine(candidate)) return 'routine';
  if (!defeatsHasty(candidate)) return 'hasty solves it';
  // After an obvious start, the rest must be a puzzle by itself.
  if (length === CARD_MOVES.least && startsObviously(candidate)) return 'obvious start';
  if (runToEnd(findWay(candidate, start, length - 1)) !== 'none') return 'a shorter way';
  const options = { maxPositions: forAWin, anyLine: true };
  const solving = solveInSlices(coaching.solver, positionAfter(game, start, answer), options);
  return runToEnd(solving).verdict === 'winnable' ? undefined : 'no win found';
}

/** Only a stock that may be turned is shown card by card. Of any other waste, the top alone is in sight. */
function digsInWaste({ game, start, answer, without }: Candidate): boolean {
  const isCovered = ({ from }: Play): boolean => from.pile === WASTE && !isOnTop(start, from);
  return without !== undefined && answerOf(game, start, answer).plays.some(isCovered);
}

/** The product of the choices along the answer. */
function linesBeside(candidate: Candidate): number {
  const { game, start, answer } = candidate;
  const along = positionsAlong(game, start, answer);
  return stepsOf(answer)
    .slice(0, -1)
    .reduce((lines, at) => lines * choicesAt(candidate, along[at] as Position), 1);
}

/** It takes no plan to lift the cards off one column, or to send up those that come along. */
export function isRoutine({ game, start, answer }: Candidate): boolean {
  const shown = answerOf(game, start, answer);
  const { plays } = shown;
  const goesUp = (play: Play): boolean =>
    isFoundation(play.to) && !isFoundation(play.from.pile) && !shiftsThrees(play, shown);
  return (
    plays.every(goesUp) ||
    plays.every(({ from }) => isColumn(from.pile) && from.pile === plays[0]?.from.pile)
  );
}
