import type { Hand, Played, Step } from './game.ts';
import { STOCK } from './piles.ts';
import {
  cardsIn,
  faceDownPile,
  faceUpPile,
  type Location,
  type Pile,
  type PileId,
  type Position,
  type WithPiles,
} from './position.ts';

/** Leaves each position as it was, and makes a new one. */
export class CopyingHand<P extends Position> implements Hand<P>, Played<P> {
  position: P;
  readonly steps: Step[] = [];
  private readonly withPiles: WithPiles<P>;

  constructor(position: P, withPiles: WithPiles<P>) {
    this.position = position;
    this.withPiles = withPiles;
  }

  move({ pile, index }: Location, to: PileId, kind: Step['kind']): void {
    const { position, steps } = this;
    const source = position.piles[pile] as Pile;
    const target = position.piles[to] as Pile;
    const moved = source.cards.slice(index);
    const left = source.cards.slice(0, index);
    const turnsUp = index > 0 && index === source.faceDown;
    steps.push({ kind, cards: moved });
    if (turnsUp) steps.push({ kind: 'flip', cards: left.slice(-1) });

    const shrunk = { cards: left, faceDown: turnsUp ? index - 1 : source.faceDown };
    const grown = { cards: [...target.cards, ...moved], faceDown: target.faceDown };
    this.position = this.withPiles(position, pile, shrunk, to, grown);
  }

  turn(from: PileId, count: number, to: PileId): void {
    const { position } = this;
    const source = cardsIn(position, from);
    const cards = source.slice(-count).reverse();
    const [left, grown] = [source.slice(0, -count), [...cardsIn(position, to), ...cards]];
    const isDraw = from === STOCK;
    this.steps.push({ kind: isDraw ? 'deal' : 'move', cards });
    this.position = isDraw
      ? this.withPiles(position, from, faceDownPile(left), to, faceUpPile(grown))
      : this.withPiles(position, from, faceUpPile(left), to, faceDownPile(grown));
  }
}
