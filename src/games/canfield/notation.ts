import { findCard } from '../../cards/card.ts';
import { readMove } from '../common/notation.ts';
import { DRAW, REDEAL } from '../common/stock.ts';
import type { Move } from '../game.ts';
import { COLUMNS, FOUNDATIONS } from './position.ts';

export { makeMove } from '../common/notation.ts';
export { DRAW, REDEAL };

export function parseMove(value: unknown): Move {
  return readMove(value, {
    presses: [DRAW, REDEAL],
    targets: [...COLUMNS, ...FOUNDATIONS],
    findCard,
    forms: 'draw, redeal, 7H-f or 7H-t1 to t4',
  });
}
