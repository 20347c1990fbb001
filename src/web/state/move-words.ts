// How advice names a move that is about to be made.

import type { Card } from '../../cards/card.ts';
import { findCopy } from '../../cards/copies.ts';
import type { Advice } from '../../coach/advice.ts';
import { namerAt } from '../../coach/naming.ts';
import type { Move } from '../../rules/game.ts';
import { positionOf, type Session } from '../../session/session.ts';
import type { Face, Message } from '../../text/message.ts';
import { sentence, sentences } from '../../text/say.ts';

export function cardNamed(session: Session, id: string): Face {
  return namerAt(session.table, positionOf(session))(findCopy(id) as Card);
}

export function moveWords(session: Session, move: Move): Message {
  return session.table.describe(
    move,
    move.kind === 'card' ? cardNamed(session, move.card) : undefined,
  );
}

/** "7♥ to column 2. Frees a column…". A turn of the stock is described by its reason alone. */
export function adviceText(
  session: Session,
  { move, reason }: Pick<Advice, 'move'> & Partial<Advice>,
): Message {
  const isDescribed = move.kind === 'card' || !reason;
  return sentences(isDescribed && sentence(moveWords(session, move)), reason && sentence(reason));
}
