// Where a card could go, found by putting it on the waste and asking the plain rules.

import type { Card } from '../cards/card.ts';
import { cardTo, type Game } from '../rules/game.ts';
import { isColumn, isFoundation, WASTE } from '../rules/piles.ts';
import { faceUpPile, type PileId, type Position, topOf } from '../rules/position.ts';

export function buildsOn(game: Game, position: Position, card: Card, holder: Card): boolean {
  const to = game.piles.find(isColumn) as PileId;
  const piles = { ...position.piles, [to]: faceUpPile([holder]) };
  return takes(game, { ...position, piles }, card, [to]);
}

export function couldGoUp(game: Game, position: Position, card: Card): boolean {
  return takes(game, position, card, game.piles.filter(isFoundation));
}

/** On a foundation, in a gap, or on a card that is not one of the `unseen`. */
export function hasPlace(
  game: Game,
  position: Position,
  card: Card,
  unseen: ReadonlySet<string>,
): boolean {
  return takes(game, position, card, openPiles(game, position, unseen));
}

export function openPiles(game: Game, position: Position, unseen: ReadonlySet<string>): PileId[] {
  return game.piles.filter(
    (pile) =>
      isFoundation(pile) || (isColumn(pile) && !unseen.has(topOf(position, pile)?.id ?? '')),
  );
}

export function takes(
  game: Game,
  position: Position,
  card: Card,
  piles: readonly PileId[],
): boolean {
  // Its own id could find it where it really lies.
  const standIn = { ...card, id: '?' };
  const trial = { ...position, piles: { ...position.piles, [WASTE]: faceUpPile([standIn]) } };
  return piles.some((to) => !game.refusal(trial, cardTo(standIn, to)));
}
