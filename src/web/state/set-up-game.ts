// A practice game that starts from a position which the player has set up.

import type { Arrangement } from '../../formats/written/arrangement.ts';
import { parseSetUp, setUpSession } from '../../formats/written/session.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { type Attempt, startAttempt } from '../../session/attempt.ts';
import type { Session } from '../../session/session.ts';
import { randomId } from '../storage/random-id.ts';
import { openSharedGame } from './shared-game.ts';

/** The arrangement must have no fault. */
export function setUpAttempt(table: TableGame, arrangement: Arrangement): Attempt {
  return practiceOn(setUpSession(table, arrangement));
}

/** From a link. Throws InputError. */
export function linkedAttempt(
  table: TableGame,
  rules: string,
  position: string,
  moves: string = '',
): Attempt {
  return openSharedGame(practiceOn(parseSetUp(table, rules, position)), moves);
}

function practiceOn(session: Session): Attempt {
  return { ...startAttempt(randomId(), session, Date.now()), mode: 'practice' };
}
