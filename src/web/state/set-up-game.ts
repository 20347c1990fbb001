// A practice game from a position that the player has set up, whose unknown cards they name as they turn up.

import type { Card } from '../../cards/card.ts';
import { type Arrangement, unplaced } from '../../formats/written/arrangement.ts';
import {
  corrected,
  lastNamed,
  renamed,
  setUpSession,
  startOf,
} from '../../formats/written/session.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { turnedUp } from '../../rules/unknown.ts';
import type { Attempt } from '../../session/attempt.ts';
import { lastTurn, positionOf, type Session, takeTurn } from '../../session/session.ts';
import type { Parts } from './services.ts';
import { newAttempt } from './tries.ts';

/** The arrangement must have no fault. */
export function setUpAttempt(table: TableGame, arrangement: Arrangement): Attempt {
  return newAttempt(setUpSession(table, arrangement), { mode: 'practice' });
}

/** The cards that an unknown one may be. */
export function unnamedIn(session: Session): Card[] {
  return unplaced(session.table.game, startOf(session));
}

/** Names the card that has turned up as one of `unnamedIn`. The assists, which had to wait, go on. */
export function nameCard(
  { inPlay, preferences }: Parts<'inPlay' | 'preferences'>,
  card: Card,
): void {
  const asked = turnedUp(positionOf(inPlay.session));
  const named = asked && renamed(inPlay.session, new Map([[asked.card.id, card.id]]));
  if (!named) return;
  const before = { ...named, played: named.played - 1 };
  inPlay.skipTo(takeTurn(before, lastTurn(named).moves, preferences.value));
}

/** Asks again for the card that was named last in this turn. If there is none, takes the turn back. */
export function undoNaming({ inPlay }: Parts<'inPlay'>): void {
  const last = lastNamed(inPlay.session).at(-1);
  const unnamed = last && renamed(inPlay.session, new Map([[last, null]]));
  if (unnamed) inPlay.skipTo(unnamed);
  else inPlay.undo();
}

/** Gives the cards on the table the names that an edit has for them. False if the moves made rule that out. */
export function correctCards({ inPlay }: Parts<'inPlay'>, edited: Arrangement): boolean {
  const after = inPlay.session.setUp && corrected(inPlay.session, edited);
  if (after) inPlay.skipTo(after);
  return Boolean(after);
}
