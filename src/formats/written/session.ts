import type { TableGame } from '../../handling/table-game.ts';
import type { Session } from '../../session/session.ts';
import { type Arrangement, positionFrom } from './arrangement.ts';
import { makeCompact, parseCompact } from './compact.ts';

/** A game that starts from an arrangement, which must have no fault. */
export function setUpSession(table: TableGame, arrangement: Arrangement): Session {
  const setUp = makeCompact(table.game, arrangement);
  const opening = positionFrom(table.game, arrangement);
  return { table, deal: 0, setUp, opening, turns: [], played: 0, undos: 0 };
}

/** The same from a link or a saved game. Throws InputError. */
export function parseSetUp(table: TableGame, rules: string, text: string): Session {
  return setUpSession(table, parseCompact(table.game, rules, text));
}
