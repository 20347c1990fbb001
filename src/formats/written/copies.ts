// Two copies of a card are named in the order of the layout. Where columns hide cards, `7Hb` thus
// tells on which side the other lies, so a copy that shows alone goes by the plain name.

import { DECK, makeCard } from '../../cards/card.ts';
import { cardTo, type Game, type Move } from '../../rules/game.ts';
import { locate, type Position } from '../../rules/position.ts';
import { cardOf } from './arrangement.ts';
import { hidesColumns } from './write.ts';

export function hidesCopies(game: Game): boolean {
  return game.cards > DECK.length && hidesColumns(game);
}

/** What to call a card that has been seen, so as to tell nothing of those that have not. */
export function seenName(game: Game, unseen: ReadonlySet<string>, id: string): string {
  const plain = makeCard(cardOf(id));
  return unseen.has(plain) && hidesCopies(game) ? plain : id;
}

/** The move that is meant by one that may use such a name. */
export function moveMeant(game: Game, position: Position, move: Move): Move {
  if (move.kind === 'pile' || !hidesCopies(game) || locate(position, move.card)) return move;
  const second = locate(position, `${move.card}b`);
  return second ? cardTo(second.card, move.to) : move;
}
