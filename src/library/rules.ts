// The rules as the library offers them: moves are notation, and a position names its own game.

import { asSound, checkPosition } from '../formats/position.ts';
import {
  dealOf,
  type GameRecord,
  openingOf,
  outcomeOf,
  parseRecord,
  type RecordDefaults,
  type Replay,
} from '../formats/record.ts';
import { moveMeant } from '../formats/written/moves.ts';
import { fault } from '../input/error.ts';
import type { Deal, Game, Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { restsOnUnknown } from '../rules/unknown.ts';
import * as words from '../text/compiled/records.ts';
import { say } from '../text/say.ts';

/** The opening position of a numbered deal. */
export function deal(number: number, options?: RecordDefaults): Position {
  return asSound(openingOf(parseRecord({ deal: number }, options)));
}

/** A numbered deal, card by card. */
export function dealLayout(number: number, options?: RecordDefaults): Deal {
  return dealOf(parseRecord({ deal: number }, options));
}

export function legalMoves(position: Position): string[] {
  const game = checkPosition(position);
  return game
    .moves(position)
    .filter((move) => !restsOnUnknown(position, move))
    .map((move) => game.makeMove(move));
}

/** Why a move is not legal, in a few words; undefined if it is legal. */
export function refusal(position: Position, move: string): string | undefined {
  const game = checkPosition(position);
  const reason = game.refusal(position, moveIn(game, position, move));
  return reason && say(reason);
}

/** The position after a move and its automatic fills. Throws IllegalMoveError if it is refused. */
export function play(position: Position, move: string): Position {
  const game = checkPosition(position);
  return asSound(game.play(position, moveIn(game, position, move)).position, game);
}

export function isWon(position: Position): boolean {
  return checkPosition(position).isWon(position);
}

/** Plays a record's moves through the rules. Throws InputError if the record is malformed. */
export function replay(record: GameRecord): Replay {
  return outcomeOf(parseRecord(record));
}

function moveIn(game: Game, position: Position, text: string): Move {
  const move = moveMeant(game, position, game.parseMove(text));
  if (restsOnUnknown(position, move))
    throw fault(words.restsOnUnknown({ move: game.makeMove(move) }));
  return move;
}
