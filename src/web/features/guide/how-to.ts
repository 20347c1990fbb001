import { parseCard } from '../../../cards/card.ts';
import type { Move } from '../../../rules/game.ts';
import { type Location, locate } from '../../../rules/position.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import * as words from '../../../text/compiled/guide.ts';
import type { Message } from '../../../text/message.ts';
import { keyOfPile } from '../../table/keys.ts';

/** How to make a move with a finger or a mouse. */
export function gestureFor(move: Move): Message {
  return move.kind === 'pile' ? words.tapPile : words.tapCard({ card: parseCard(move.card) });
}

/** The keys that make a marked move, in order. */
export function keysFor(move: Move, session: Session): string[] {
  if (move.kind === 'pile') return [keyOfPile(move.pile).toUpperCase()];
  const { pile } = locate(positionOf(session), move.card) as Location;
  return [keyOfPile(pile).toUpperCase(), words.enter];
}
