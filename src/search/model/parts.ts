// What the models share. Counters 0 to 3 hold each suit's foundation, and 4 to 7 its second one.

import type { Card } from '../../cards/card.ts';
import { type CardMove, cardTo, type Game } from '../../rules/game.ts';
import { isFoundation } from '../../rules/piles.ts';
import { cardsIn, type Pile, type PileId, type Position } from '../../rules/position.ts';
import type { Action } from '../engine.ts';
import { type Coder, fromOf, indexOf, toOf, UP } from './model.ts';
import { codeOf, DOWN, PackedPiles, rankOf, suitOf } from './packed-piles.ts';

export const SECOND = 4;

export function startedFoundations(position: Position): (readonly Card[])[] {
  return Object.entries(position.piles).flatMap(([id, { cards }]) =>
    isFoundation(id) && cards.length > 0 ? [cards] : [],
  );
}

export function packPiles(position: Position, piles: readonly PileId[], code: Coder): PackedPiles {
  const packed = new PackedPiles(piles.length);
  for (const [pile, id] of piles.entries()) {
    const { cards, faceDown } = position.piles[id] as Pile;
    for (const [index, card] of cards.entries()) packed.push(pile, code(card, index < faceDown));
  }
  return packed;
}

/** For foundations that rise from the Ace. Of a suit's two, the taller comes first. */
export function packGame(position: Position, piles: readonly PileId[], code: Coder): PackedPiles {
  const packed = packPiles(position, piles, code);
  for (const cards of startedFoundations(position).sort((a, b) => b.length - a.length)) {
    const suit = suitOf(codeOf(cards[0] as Card));
    packed.addTo(packed.counter(suit) === 0 ? suit : SECOND + suit, cards.length);
  }
  return packed;
}

export function goesUp(packed: PackedPiles, card: number): boolean {
  return packed.counter(suitOf(card)) === rankOf(card) - 1;
}

/** Down by one, in the other colour. */
export function alternates(card: number, under: number): boolean {
  return rankOf(under) === rankOf(card) + 1 && ((card ^ under) & 1) === 1;
}

/**
 * Whether no win needs a card of one deck in columns that alternate: whatever it could hold can go
 * up instead, and so can whatever that could hold.
 */
export function isSpare(packed: PackedPiles, card: number): boolean {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    packed.counter(suit ^ 1) >= rank - 2 &&
    packed.counter(suit ^ 3) >= rank - 2 &&
    packed.counter(suit ^ 2) >= rank - 3
  );
}

/** Whether both of the cards that could lie on this one are up. */
export function holdsNothing(packed: PackedPiles, card: number): boolean {
  const below = rankOf(card) - 1;
  return packed.counter(suitOf(card) ^ 1) >= below && packed.counter(suitOf(card) ^ 3) >= below;
}

/** The index of a pile's lowest card that lies face up. */
export function firstFaceUp(packed: PackedPiles, pile: number): number {
  let index = 0;
  while (index < packed.size(pile) && packed.at(pile, index) >= DOWN) index++;
  return index;
}

export function faceDownCards(packed: PackedPiles, columns: number): number {
  let count = 0;
  for (let pile = 0; pile < columns; pile++) count += firstFaceUp(packed, pile);
  return count;
}

/** The first empty pile in a range, or -1. The others would do no better. */
export function firstEmpty(packed: PackedPiles, start: number, end: number): number {
  for (let pile = start; pile < end; pile++) if (packed.size(pile) === 0) return pile;
  return -1;
}

export function emptyPiles(packed: PackedPiles, start: number, end: number): number {
  let count = 0;
  for (let pile = start; pile < end; pile++) if (packed.size(pile) === 0) count++;
  return count;
}

/** For an action of one deck that takes a card, or a card with all that lies on it. */
export function playCard(packed: PackedPiles, action: Action): void {
  if (toOf(action) === UP) packed.addTo(suitOf(packed.take(fromOf(action), indexOf(action))), 1);
  else packed.carry(fromOf(action), indexOf(action), toOf(action));
}

/** The plain rules say which foundation takes the card. */
export function moveUp(game: Game, position: Position, { id }: Card): CardMove {
  return game
    .moves(position)
    .find((move) => move.kind === 'card' && move.card === id && isFoundation(move.to)) as CardMove;
}

/** For an action that is one move, from a pile that is packed as the position has it. */
export function spellCard(
  game: Game,
  piles: readonly PileId[],
  position: Position,
  action: Action,
): CardMove {
  const card = cardsIn(position, piles[fromOf(action)] as PileId)[indexOf(action)] as Card;
  const to = piles[toOf(action)];
  return to === undefined ? moveUp(game, position, card) : cardTo(card, to);
}
