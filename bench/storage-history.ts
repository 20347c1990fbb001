// Years of play, as a backup file.
import { createHash } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { canfieldTable } from '../src/games/canfield/table-game.ts';
import { makeSavedGame, type SavedGame } from '../src/play/saved-game.ts';
import { startSession, takeTurns } from '../src/play/session.ts';
import { endSitting, startSitting, withSession } from '../src/play/sitting.ts';
import { hastyPlayer } from '../src/players/hasty/hasty.ts';
import { playOut } from '../src/players/play-out.ts';

const DEALS = 2000;
const BETWEEN_GAMES_MS = 1_800_000;

function playedGame(deal: number): SavedGame {
  const start = startSession(canfieldTable, deal, 'classic');
  const turns = playOut([start.opening], hastyPlayer(deal)).moves.map((move) => [move]);
  const sitting = withSession(startSitting('', start, 0), takeTurns(start, turns), 0);
  return makeSavedGame({ ...endSitting(sitting, 0), elapsedMs: turns.length * 2000 }, 0);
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
