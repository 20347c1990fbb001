// Naming the cards that turn up in a game that was set up with unknown ones, and putting names right.

import type { Card } from '../../cards/card.ts';
import { type Arrangement, unplaced } from '../../formats/written/arrangement.ts';
import { corrected, lastNamed, renamed, startOf } from '../../formats/written/session.ts';
import { turnedUp } from '../../rules/unknown.ts';
import { lastTurn, positionOf, type Session, takeTurn } from '../../session/session.ts';
import type { Store } from './store.ts';

/** The cards that an unknown one may be. */
export function unnamedIn(session: Session): Card[] {
  return unplaced(session.table.game, startOf(session));
}

/** Names the card that has turned up as one of `unnamedIn`. The assists, which had to wait, go on. */
export function nameCard({ inPlay, preferences }: Store, card: Card): void {
  const asked = turnedUp(positionOf(inPlay.session));
  const named = asked && renamed(inPlay.session, new Map([[asked.card.id, card.id]]));
  if (!named) return;
  const before = { ...named, played: named.played - 1 };
  inPlay.skipTo(takeTurn(before, lastTurn(named).moves, preferences.value));
}

/** Asks again for the card that was named last in this turn. If there is none, takes the turn back. */
export function undoNaming({ inPlay }: Store): void {
  const last = lastNamed(inPlay.session).at(-1);
  const unnamed = last && renamed(inPlay.session, new Map([[last, null]]));
  if (unnamed) inPlay.skipTo(unnamed);
  else inPlay.undo();
}

/** Gives the cards on the table the names that an edit has for them. False if the moves made rule that out. */
export function correctCards({ inPlay }: Store, edited: Arrangement): boolean {
  const after = inPlay.session.setUp && corrected(inPlay.session, edited);
  if (after) inPlay.skipTo(after);
  return Boolean(after);
}
