// Moves as they are written by someone who does not see every card.

import { DECK, makeCard } from '../../cards/card.ts';
import { cardTo, type Game, IllegalMoveError, type Move } from '../../rules/game.ts';
import { locate, type Position } from '../../rules/position.ts';
import { hasUnknown, restsOnUnknown } from '../../rules/unknown.ts';
import { cardOf } from './arrangement.ts';
import { hidesColumns } from './write.ts';

/**
 * Two copies of a card are named in the order of the layout. Where columns hide cards, `7Hb` thus
 * tells on which side the other lies, so a copy that shows alone goes by the plain name.
 */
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

export interface Followed {
  readonly position: Position;
  /** As they were meant. */
  readonly made: readonly Move[];
  /** Why the next move is not legal. There is no telling for one that rests on an unknown card. */
  readonly refusal?: string;
}

/** Plays moves for as long as they are known to be legal. */
export function follow(game: Game, from: Position, moves: readonly Move[]): Followed {
  const mayBeBlind = moves.length > 0 && hasUnknown(from);
  const made: Move[] = [];
  let position = from;
  try {
    for (const written of moves) {
      const move = moveMeant(game, position, written);
      if (mayBeBlind && restsOnUnknown(position, move)) break;
      position = game.play(position, move).position;
      made.push(move);
    }
    return { position, made };
  } catch (error) {
    if (error instanceof IllegalMoveError) return { position, made, refusal: error.message };
    throw error;
  }
}
