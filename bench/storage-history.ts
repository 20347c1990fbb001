// Years of play, as a backup file.

import { createHash } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { makeSavedGame, type SavedGame } from '../src/formats/saved-game.ts';
import { hastyPlayer } from '../src/games/canfield/players/hasty.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { game as canfield } from '../src/games/canfield/rules.ts';
import { DEFAULT_TABLE } from '../src/games/default-game.ts';
import { playOut } from '../src/players/player.ts';
import { endAttempt, startAttempt, withSession } from '../src/session/attempt.ts';
import { startSession, takeTurns } from '../src/session/session.ts';

const DEALS = 2000;
const BETWEEN_GAMES_MS = 1_800_000;

function playedGame(deal: number): SavedGame {
  const start = startSession(DEFAULT_TABLE, deal, 'classic');
  const turns = playOut(canfield, [start.opening as CanfieldPosition], hastyPlayer(deal)).moves.map(
    (move) => [move],
  );
  const attempt = withSession(startAttempt('', start, 0), takeTurns(start, turns), 0);
  return makeSavedGame({ ...endAttempt(attempt, 0), elapsedMs: turns.length * 2000 }, 0);
}

/**
 * Writes finished games of the hasty player, and returns their mean number of moves. All are of
 * one game and mode, which is the most that the statistics can have to read at once.
 */
export function writeHistory(path: string, count: number): number {
  const played = Array.from({ length: Math.min(DEALS, count) }, (_, at) => playedGame(at + 1));
  const now = Date.now();
  writeFileSync(path, `[${JSON.stringify({ backup: 'canfield', format: 1, exportedAt: now })}`);
  for (let from = 0; from < count; from += DEALS) {
    const lines = played.slice(0, count - from).map((saved, index) => {
      const id = createHash('md5')
        .update(`${from + index}`)
        .digest('hex');
      const at = now - (count - from - index) * BETWEEN_GAMES_MS;
      const times = { startedAt: at - saved.elapsedMs, endedAt: at, savedAt: at };
      return `,\n${JSON.stringify({ game: { ...saved, id, ...times } })}`;
    });
    appendFileSync(path, lines.join(''));
  }
  appendFileSync(path, '\n]\n');
  return played.reduce((sum, saved) => sum + saved.played, 0) / played.length;
}
