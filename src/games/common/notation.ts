import type { Card } from '../../cards/card.ts';
import { InputError, quote } from '../../cards/input-error.ts';
import type { Move, PileMove } from '../game.ts';
import type { PileId } from '../position.ts';
import { isFoundation } from './piles.ts';

/** What a game's moves may name. */
export interface Notation {
  readonly presses: readonly PileMove[];
  readonly targets: readonly PileId[];
  findCard(text: string): Card | undefined;
  /** The forms of a move, for an error message. */
  readonly forms: string;
}

export function readMove(value: unknown, { presses, targets, findCard, forms }: Notation): Move {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  const press = presses.find(({ action }) => action === text);
  if (press) return press;
  const [name = '', target = '', extra] = text.split('-', 3).map((part) => part.trim());
  const card = findCard(name);
  // A foundation is written without its suit, which is the card's.
  const to = target.replace(/^f/, `f${card?.suit}`);
  if (card && extra === undefined && targets.includes(to)) {
    return { kind: 'card', card: card.id, to };
  }
  throw new InputError(`${quote(value)} is not a move (write ${forms})`);
}

export function makeMove(move: Move): string {
  if (move.kind === 'pile') return move.action;
  return `${move.card}-${isFoundation(move.to) ? `f${move.to.slice(2)}` : move.to}`;
}
