// How the simulated players fare at a puzzle.

import type { Coaching } from '../../src/coach/coaching.ts';
import { cardMovesIn } from '../../src/coach/lines.ts';
import { carefulPlayer } from '../../src/players/careful.ts';
import { type Player, playOn } from '../../src/players/player.ts';
import { testOf } from '../../src/puzzles/puzzle.ts';
import { findWay, type Task } from '../../src/puzzles/search.ts';
import { type Game, type Move, positionAfter, positionsAlong } from '../../src/rules/game.ts';
import { roleOf, WASTE } from '../../src/rules/piles.ts';
import { keyOf, type Position, topOf } from '../../src/rules/position.ts';
import { stockStops } from '../../src/rules/stock.ts';
import { runToEnd } from '../../src/search/sliced.ts';

export interface Candidate extends Task {
  readonly coaching: Coaching;
  /** Enough earlier positions to tell what has been seen, and then the `start`. */
  readonly history: readonly Position[];
  readonly answer: readonly Move[];
}

/** They have `spare` moves beyond the answer's, so that none fails merely by a detour. */
const HASTY = { players: 20, mostLucky: 1, spare: 2 };
const DEPTHS = [1, 2, 3, 4, 5, 6];
const SEEDS = [1, 2];
/** How often the panel tries any move, as people do who see no plan. */
const GUESSING = 0.4;
/** How often it keeps its mind on the goal for one more step. This makes long answers harder. */
const ATTENTION = 0.6;
/** The rating of a puzzle that the panel solves half the time. */
const PANEL_RATING = 400;
const RATINGS = { least: 600, most: 2400, step: 10 };

export function defeatsHasty(candidate: Candidate): boolean {
  const moves = cardMovesIn(candidate.answer).length;
  let lucky = 0;
  for (let seed = 1; seed <= HASTY.players && lucky <= HASTY.mostLucky; seed++)
    if (isLucky(candidate, seed, moves)) lucky++;
  return lucky <= HASTY.mostLucky;
}

/** Whether one hasty player reaches a goal that takes so many card moves. */
export function isLucky(candidate: Candidate, seed: number, cardMoves: number): boolean {
  const { game, coaching, goal, start, history, without } = candidate;
  const line = lineOf(game, history, coaching.hasty(seed), cardMoves + HASTY.spare, without);
  return positionsAlong(game, start, line).some(testOf(goal, start));
}

/** Whether the move that hasty players make first, more often than any other, is on a way to the goal. */
export function startsObviously(candidate: Candidate): boolean {
  const { game, coaching, start, history, answer, without } = candidate;
  const reached = Array.from({ length: HASTY.players }, (_, at) =>
    lineOf(game, history, coaching.hasty(at + 1), 1, without),
  ).flatMap((line) => (line.at(-1)?.kind === 'card' ? positionAfter(game, start, line) : []));
  const keys = reached.map(keyOf);
  const votes = keys.map((key) => keys.filter((other) => other === key).length);
  const obvious = reached[votes.indexOf(Math.max(...votes))];
  return obvious !== undefined && keepsGoal(candidate, obvious, cardMovesIn(answer).length - 1);
}

/**
 * On Elo's scale, from the panel's chance of making every move right. It is asked afresh at each step
 * of the answer, which tells apart the puzzles that none of it would solve from start to end.
 */
export function ratingOf(candidate: Candidate): number {
  const { game, coaching, history, start, answer, without } = candidate;
  const along = positionsAlong(game, start, answer);
  let chance = 1;
  // Anyone who knows the goal sees the move that reaches it.
  for (const at of stepsOf(answer).slice(0, -1)) {
    const position = along[at] as Position;
    const left = cardMovesIn(answer.slice(at)).length - 1;
    const verdicts = new Map<string, boolean>();
    const isRight = (player: Player): boolean => {
      const line = lineOf(game, [...history, ...along.slice(1, at + 1)], player, 1, without);
      if (line.at(-1)?.kind !== 'card') return false;
      const after = positionAfter(game, position, line);
      const key = keyOf(after);
      if (!verdicts.has(key)) verdicts.set(key, keepsGoal(candidate, after, left));
      return verdicts.get(key) as boolean;
    };
    const panel = SEEDS.flatMap((seed) => [
      coaching.hasty(seed),
      ...DEPTHS.map((depth) => carefulPlayer(coaching, seed, { depth, width: depth, noise: 1 })),
    ]);
    const right = panel.filter(isRight).length / panel.length;
    chance *= ATTENTION * ((1 - GUESSING) * right + GUESSING / choicesAt(candidate, position));
  }
  const rating = PANEL_RATING + 400 * Math.log10((1 - chance) / chance);
  const { least, most, step } = RATINGS;
  return Math.max(least, Math.min(most, step * Math.round(rating / step)));
}

/** Where each step of a line starts. A step is a card move, with the turns that it needs. */
export function stepsOf(line: readonly Move[]): number[] {
  return [...line.keys()].filter((at) => line[at - 1]?.kind !== 'pile');
}

/** How many different card moves there are, with any turning. One empty cell or column is like another. */
export function choicesAt({ game, without }: Task, from: Position): number {
  const stops = without ? [{ position: from, turns: [] }] : [...stockStops(game, from)];
  const choices = stops.flatMap(({ position, turns }) =>
    cardMovesIn(game.moves(position))
      .filter(({ card }) => turns.length === 0 || card === topOf(position, WASTE)?.id)
      .map(({ card, to }) => `${card} ${topOf(position, to)?.id ?? roleOf(to)}`),
  );
  return new Set(choices).size;
}

function keepsGoal(task: Task, position: Position, left: number): boolean {
  return (
    testOf(task.goal, task.start)(position) || runToEnd(findWay(task, position, left)) !== 'none'
  );
}

/** What a player does, up to so many card moves or the move that it must do `without`. */
export function lineOf(
  game: Game,
  history: readonly Position[],
  player: Player,
  cardMoves: number,
  without?: string,
): Move[] {
  const line: Move[] = [];
  let left = cardMoves;
  for (const move of playOn(game, history, player)) {
    if (!move) continue;
    if (move.kind === 'pile' && move.action === without) break;
    line.push(move);
    if (move.kind === 'card' && --left === 0) break;
  }
  return line;
}
