// What the coach's functions are asked about: a record, or a position with no past.

import { checkPosition } from '../formats/position.ts';
import {
  type CheckedRecord,
  type GameRecord,
  openingOf,
  outcomeOf,
  parseRecord,
} from '../formats/record.ts';
import { parseGame } from '../games/registry.ts';
import { InputError } from '../input/error.ts';
import { isObject } from '../input/typed.ts';
import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';

export interface GameSoFar {
  readonly game: Game;
  /** The position at the start and after every move. */
  readonly history: readonly Position[];
  readonly moves: readonly Move[];
  /** Whether it is known to start from a deal. */
  readonly isDealt?: boolean;
}

/** Throws InputError, for an illegal move too. */
export function gameSoFar(given: GameRecord | Position): GameSoFar {
  if (isObject(given) && 'piles' in given && !('moves' in given)) {
    const position = given as unknown as Position;
    return { game: checkPosition(position), history: [position], moves: [] };
  }
  const record = parseRecord(given);
  checkLegal(record);
  const game = parseGame(record.game);
  const moves = record.moves.map(game.parseMove);
  return {
    game,
    history: positionsAlong(game, openingOf(record), moves),
    moves,
    isDealt: !record.position,
  };
}

/** Where a record's moves lead. Throws InputError if one is illegal. */
export function positionReached(record: CheckedRecord): Position {
  const outcome = outcomeOf(record);
  if (outcome.legal) return outcome.position;
  const { at, reason } = outcome;
  throw new InputError(`move ${at + 1} (${record.moves[at]}) is not legal: ${reason}`);
}

export function checkLegal(record: CheckedRecord): void {
  if (record.moves.length > 0) positionReached(record);
}
