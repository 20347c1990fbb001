import type { TableGame } from '../../games/table-game.ts';
import type { Sitting } from '../../play/saved-game.ts';
import { isWon, type Session, startSession } from '../../play/session.ts';

/** Enough for a lifetime, with numbers short enough to pass on to a friend. */
const RANDOM_DEALS = 9_999_999;

/** A fresh attempt at a deal, or at a random one. */
export function newSitting(table: TableGame, rules: string, deal = randomDeal()): Sitting {
  // Not randomUUID, which a page served over plain HTTP does not have.
  const id = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  return { id, session: startSession(table, deal, rules), elapsedMs: 0, startedAt: Date.now() };
}

/** Whether a player would mind losing this game. */
export function isUnderWay(session: Session): boolean {
  return session.turns.length > 0 && !isWon(session);
}

function randomDeal(): number {
  return 1 + Math.floor(Math.random() * RANDOM_DEALS);
}
