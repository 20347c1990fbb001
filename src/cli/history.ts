import { positionsAlong } from '../games/game.ts';
import type { Position } from '../games/position.ts';
import { parseGame } from '../games/registry.ts';
import { type CheckedRecord, openingOf } from '../play/record.ts';

/** The positions of a record whose moves are legal, from the deal on. */
export function historyOf(record: CheckedRecord): Position[] {
  const game = parseGame(record.game);
  return positionsAlong(game, openingOf(record), record.moves.map(game.parseMove));
}
