import { type CheckedRecord, openingOf } from '../formats/record.ts';
import { parseGame } from '../games/registry.ts';
import { positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';

/** The positions of a record whose moves are legal, from the deal on. */
export function historyOf(record: CheckedRecord): Position[] {
  const game = parseGame(record.game);
  return positionsAlong(game, openingOf(record), record.moves.map(game.parseMove));
}
