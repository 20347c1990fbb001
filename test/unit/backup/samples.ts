// Saved games and backup files, for the unit and the browser tests.

import { makeSavedGame } from '../../../src/formats/saved-game.ts';
import { importTable } from '../../../src/games/manifest.ts';
import { startAttempt, withSession } from '../../../src/session/attempt.ts';
import { startSession, takeTurns } from '../../../src/session/session.ts';
import { WINS } from '../wins.ts';

const table = await importTable('canfield');
export const WIN = WINS.find(({ rules }) => rules === 'classic');
export const NOON = Date.UTC(2026, 11, 25, 12);

/** A game that has gone so many moves along a win, or all the way. */
export function gameAt(id, length = WIN.moves.length, fields = {}) {
  const turns = WIN.moves.slice(0, length).map((move) => [table.game.parseMove(move)]);
  const start = startSession(table, WIN.deal, WIN.rules);
  const attempt = withSession(startAttempt(id, start, NOON), takeTurns(start, turns), NOON);
  return { ...makeSavedGame(attempt, NOON), ...fields };
}

export const givenUp = { outcome: 'lost', endedAt: NOON };
export const HEADING = { backup: 'canfield', format: 1, exportedAt: NOON };

export const textOf = (...entries) =>
  `[${[HEADING, ...entries].map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`;
export const textWith = (...games) => textOf(...games.map((game) => ({ game })));
