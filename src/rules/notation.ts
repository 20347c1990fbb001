import { findCard } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import { fault, quote } from '../input/error.ts';
import * as words from '../text/compiled/input.ts';
import type { Words } from '../text/message.ts';
import { cardTo, type Game, type Move, type PileMove } from './game.ts';
import { declarationOf, roleOf } from './piles.ts';
import type { PileId } from './position.ts';

/** How the moves of a game with these piles and presses are read and written. */
export function notationOf(
  piles: readonly PileId[],
  presses: readonly PileMove[],
  hasCopies: boolean,
): Pick<Game, 'parseMove' | 'makeMove'> {
  const targets = (['foundation', 'cell', 'column'] as const).map((role) =>
    piles.filter((pile) => roleOf(pile) === role),
  );
  const allTargets = targets.flat();

  const readMove = (value: unknown): Move => {
    const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
    const press = presses.find(({ action }) => action === text);
    if (press) return press;

    const [name = '', target, extra] = text.split('-', 3).map((part) => part.trim());
    const card = hasCopies ? findCopy(name) : findCard(name);
    const to = allTargets.find((pile) => {
      const { written, suit = card?.suit } = declarationOf(pile);
      return written === target && suit === card?.suit;
    });
    if (card && to && extra === undefined) return cardTo(card, to);

    const forms = [...presses.map(({ action }) => action), ...targets.flatMap(formsOf)];
    throw fault(words.notAMove({ value: quote(value), forms, hasCopies }));
  };
  // Reading a move takes far longer than making it, and a long record has the same ones many times.
  const known = new Map<unknown, Move>();
  const parseMove = (value: unknown): Move => {
    const move = known.get(value) ?? readMove(value);
    if (!known.has(value)) known.set(makeMove(move), move);
    return move;
  };
  return { parseMove, makeMove };
}

export function makeMove(move: Move): string {
  return move.kind === 'pile' ? move.action : `${move.card}-${declarationOf(move.to).written}`;
}

function formsOf(piles: readonly PileId[]): Words[] {
  const moves = [...new Set(piles.map((to) => makeMove({ kind: 'card', card: '7H', to })))];
  return moves.length > 2
    ? [words.moveRange({ first: `${moves[0]}`, last: `${piles.at(-1)}` })]
    : moves;
}
