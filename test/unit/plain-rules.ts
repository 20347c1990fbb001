// The library's rules without its check of the position, for those that tests make up from a few cards.
import { parseGame } from '../../src/games/registry.ts';
import { say } from '../../src/text/say.ts';

const gameOf = (at) => parseGame(at.game);

export const legalMoves = (at) => gameOf(at).moves(at).map(gameOf(at).makeMove);
export const play = (at, move) => gameOf(at).play(at, gameOf(at).parseMove(move)).position;
export const isWon = (at) => gameOf(at).isWon(at);

export function refusal(at, move) {
  const reason = gameOf(at).refusal(at, gameOf(at).parseMove(move));
  return reason && say(reason);
}
