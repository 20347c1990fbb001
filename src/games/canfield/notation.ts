import { findCard } from '../../cards/card.ts';
import { InputError, quote } from '../../cards/input-error.ts';
import type { Move, PileMove } from '../game.ts';
import { COLUMNS, FOUNDATIONS, foundationOf } from './position.ts';

export const DRAW: PileMove = { kind: 'pile', pile: 'stock', action: 'draw' };
export const REDEAL: PileMove = { kind: 'pile', pile: 'stock', action: 'redeal' };

export function parseMove(value: unknown): Move {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  if (text === 'draw') return DRAW;
  if (text === 'redeal') return REDEAL;
  const [name = '', target = '', extra] = text.split('-', 3).map((part) => part.trim());
  const card = findCard(name);
  if (card && extra === undefined) {
    if (target === 'f') return { kind: 'card', card: card.id, to: foundationOf(card.suit) };
    if (COLUMNS.includes(target)) return { kind: 'card', card: card.id, to: target };
  }
  throw new InputError(`${quote(value)} is not a move (write draw, redeal, 7H-f or 7H-t1 to t4)`);
}

export function makeMove(move: Move): string {
  if (move.kind === 'pile') return move.action;
  return `${move.card}-${FOUNDATIONS.includes(move.to) ? 'f' : move.to}`;
}
