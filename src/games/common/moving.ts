// What moves do to a position, once they are known to be legal.
import type { Card } from '../../cards/card.ts';
import { type CardMove, IllegalMoveError, type Played, type Step } from '../game.ts';
import {
  cardsIn,
  faceDownPile,
  faceUpPile,
  type Location,
  locate,
  type Pile,
  type PileId,
  type Position,
} from '../position.ts';

export function throwIfRefused(reason: string | undefined): void {
  if (reason !== undefined) throw new IllegalMoveError(reason);
}

/** Moves a card with all that lies on it, and turns up the card that this uncovers. */
export function moveCards<P extends Position>(position: P, { card, to }: CardMove): Played<P> {
  const { pile, index } = locate(position, card) as Location;
  const source = position.piles[pile] as Pile;
  const target = position.piles[to] as Pile;
  const moved = source.cards.slice(index);
  const left = source.cards.slice(0, index);
  const turnsUp = index > 0 && index === source.faceDown;
  const steps = [step('move', moved)];
  if (turnsUp) steps.push(step('flip', left.slice(-1)));
  const shrunk = { cards: left, faceDown: turnsUp ? index - 1 : source.faceDown };
  const grown = { cards: target.cards.concat(moved), faceDown: target.faceDown };
  return { position: withPiles(position, pile, shrunk, to, grown), steps };
}

export function draw<P extends Position>(position: P, count: number): Played<P> {
  const stock = cardsIn(position, 'stock');
  const turned = stock.slice(-count).reverse();
  const waste = faceUpPile(cardsIn(position, 'waste').concat(turned));
  return {
    position: withPiles(position, 'stock', faceDownPile(stock.slice(0, -count)), 'waste', waste),
    steps: turned.map((card) => step('move', [card])),
  };
}

export function redeal<P extends Position>(position: P): Played<P> {
  const stock = [...cardsIn(position, 'waste')].reverse();
  return {
    position: withPiles(position, 'waste', faceUpPile([]), 'stock', faceDownPile(stock)),
    steps: [step('move', stock)],
  };
}

export function step(kind: Step['kind'], cards: readonly Card[]): Step {
  return { kind, cards: cards.map((card) => card.id) };
}

function withPiles<P extends Position>(
  position: P,
  from: PileId,
  shrunk: Pile,
  to: PileId,
  grown: Pile,
): P {
  const piles = { ...position.piles };
  piles[from] = shrunk;
  piles[to] = grown;
  return { ...position, piles };
}
