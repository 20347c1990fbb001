// Sending cards to the foundations for the player: as an assist, and to finish the game.

import { type Card, DECK, type Rank, shiftRank } from '../cards/card.ts';
import type { CardMove, Game, Move } from '../rules/game.ts';
import { Line } from '../rules/game.ts';
import { foundationOf, isFoundation } from '../rules/piles.ts';
import { cardsIn, type Location, locate, type Position } from '../rules/position.ts';
import { stockStops } from '../rules/stock.ts';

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

/** How a game of one deck builds runs down. */
export interface Building {
  /** The rank that starts the foundations, if not the Ace. */
  readonly baseRank?: Rank;
  buildsOn(card: Card, under: Card): boolean;
  readonly takesBack: boolean;
}

/**
 * Whether no win needs a card as a holder: all that could lie on it, or on those in turn, is up or
 * next to go. A win that builds there can send those cards up instead, and is otherwise the same.
 */
export function holdsNoMore(position: Position, card: Card, building: Building): boolean {
  const { baseRank = 1, buildsOn, takesBack } = building;
  const chain = new Set([card]);
  for (const under of chain) {
    const height = shiftRank(under.rank, 1 - baseRank) - 1;
    const up = cardsIn(position, foundationOf(under.suit)).length;
    if (height > up) return false;
    // A card that can come back may hold others again, and so may the one that it covers up there.
    if (height < up && !takesBack) continue;
    const rank = shiftRank(under.rank, -1);
    for (const other of DECK) {
      if (other.rank !== rank) continue;
      const isCovered = takesBack && height > 0 && other.suit === under.suit;
      if (isCovered || buildsOn(other, under)) chain.add(other);
    }
  }
  return true;
}

/** The line that wins by only sending cards up, once no card is face down. */
export function straightUp<P extends Position>(game: Game<P>, from: P): Move[] | undefined {
  if (Object.values(from.piles).some(({ faceDown }) => faceDown > 0)) return undefined;
  return routineLine(game, from, (position) => {
    const move = lowestMoveUp(game, position);
    return move && [move];
  });
}

/** The line that repeating `next` gives, if it wins. Each of its answers must make progress. */
export function routineLine<P extends Position>(
  game: Game<P>,
  from: P,
  next: (position: P) => readonly Move[] | undefined,
): Move[] | undefined {
  const line = new Line(game, from);
  while (!game.isWon(line.position)) {
    const moves = next(line.position);
    if (!moves) return undefined;
    for (const move of moves) line.play(move);
  }
  return line.moves.length > 0 ? line.moves : undefined;
}

/** Turns the stock until `find` has a move, and makes it. */
export function turnUntil<P extends Position>(
  game: Game<P>,
  from: P,
  find: (position: P) => Move | undefined,
): Move[] | undefined {
  for (const { position, turns } of stockStops(game, from)) {
    const move = find(position);
    if (move) return [...turns, move];
  }
  return undefined;
}
