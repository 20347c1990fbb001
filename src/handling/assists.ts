// Sending cards to the foundations for the player: as an assist, and to finish the game.

import { type Card, isRed, SUITS } from '../cards/card.ts';
import type { CardMove, Game, Move } from '../rules/game.ts';
import { foundationOf, isFoundation } from '../rules/piles.ts';
import { cardsIn, type Location, locate, type Position } from '../rules/position.ts';
import { routineLine } from './routine.ts';
import type { TableGame } from './table-game.ts';

/** The move up, of those that pass the test, to the lowest foundation, so that all rise together. */
export function lowestMoveUp<P extends Position>(
  game: Game<P>,
  position: P,
  passes: (from: Location) => boolean = () => true,
): CardMove | undefined {
  return game
    .moves(position)
    .filter((move): move is CardMove => move.kind === 'card' && isFoundation(move.to))
    .sort((a, b) => cardsIn(position, a.to).length - cardsIn(position, b.to).length)
    .find(({ card }) => {
      const from = locate(position, card) as Location;
      return !isFoundation(from.pile) && passes(from);
    });
}

/** The assist that sends up the cards that building no longer needs. */
export function sendingUp<P extends Position>(
  game: Game<P>,
  isSpare: (position: P, from: Location) => boolean,
): TableGame<P>['assistedMove'] {
  return (position, { sendUp }, keptDown) =>
    sendUp
      ? lowestMoveUp(
          game,
          position,
          (from) => !keptDown.has(from.card.id) && isSpare(position, from),
        )
      : undefined;
}

/** Whether both cards that could lie on this one, red on black, are on the foundations. */
export function holdsNoMore(position: Position, { rank, suit }: Card): boolean {
  return SUITS.every(
    (other) =>
      isRed(other) === isRed(suit) || cardsIn(position, foundationOf(other)).length >= rank - 1,
  );
}

/** The line that wins by only sending cards up, once no card is face down. */
export function straightUp<P extends Position>(game: Game<P>, from: P): Move[] | undefined {
  if (Object.values(from.piles).some(({ faceDown }) => faceDown > 0)) return undefined;
  return routineLine(game, from, (position) => {
    const move = lowestMoveUp(game, position);
    return move && [move];
  });
}
