// The rules as the library offers them: moves are notation, and a position names its own game.

import { checkPosition } from '../formats/position.ts';
import { dealOf, openingOf, parseRecord, type RecordDefaults } from '../formats/record.ts';
import type { Deal } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { say } from '../text/say.ts';

/** The opening position of a numbered deal. */
export function deal(number: number, options?: RecordDefaults): Position {
  return openingOf(parseRecord({ deal: number }, options));
}

/** A numbered deal, card by card. */
export function dealLayout(number: number, options?: RecordDefaults): Deal {
  return dealOf(parseRecord({ deal: number }, options));
}

export function legalMoves(position: Position): string[] {
  const game = checkPosition(position);
  return game.moves(position).map((move) => game.makeMove(move));
}

/** Why a move is not legal, in a few words; undefined if it is legal. */
export function refusal(position: Position, move: string): string | undefined {
  const game = checkPosition(position);
  const reason = game.refusal(position, game.parseMove(move));
  return reason && say(reason);
}

/** The position after a move and its automatic fills. Throws IllegalMoveError if it is refused. */
export function play(position: Position, move: string): Position {
  const game = checkPosition(position);
  return game.play(position, game.parseMove(move)).position;
}

export function isWon(position: Position): boolean {
  return checkPosition(position).isWon(position);
}
