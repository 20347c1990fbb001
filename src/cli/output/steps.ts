// A line of play as numbered steps, for a person to follow with real cards.

import { type Game, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { PAGE_WIDTH, pad, showMoves, widthOf } from './format.ts';
import { showPosition } from './position.ts';
import { colours } from './terminal.ts';

const INDENT = '  ';

/** Several to a line, in columns. Turns of the stock in a row are one step. */
export function showSteps(moves: readonly string[]): string[] {
  const steps = numbered(moves);
  const width = Math.max(...steps.map(widthOf)) + INDENT.length;
  const across = Math.max(1, Math.floor((PAGE_WIDTH - INDENT.length) / width));
  return Array.from({ length: Math.ceil(steps.length / across) }, (_, row) => {
    const cells = steps.slice(row * across, (row + 1) * across).map((step) => pad(step, width));
    return INDENT + cells.join('').trimEnd();
  });
}

/** The table at the start, and after each step. */
export function showTables(game: Game, start: Position, moves: readonly string[]): string[] {
  const ends = moves.flatMap((move, at) => (move === moves[at + 1] ? [] : at + 1));
  let position = start;
  const steps = numbered(moves).flatMap((step, at) => {
    const made = moves.slice(ends[at - 1] ?? 0, ends[at]).map(game.parseMove);
    position = positionAfter(game, position, made);
    return ['', colours.bold(step.trimStart()), ...showPosition(position)];
  });
  return ['', ...showPosition(start), ...steps];
}

function numbered(moves: readonly string[]): string[] {
  const steps = showMoves(moves);
  const digits = `${steps.length}`.length;
  return steps.map((step, at) => `${pad(`${at + 1}`, digits, 'right')}. ${step}`);
}
