import type { Card } from '../cards/card.ts';
import type { Game, Hand, Move } from '../rules/game.ts';
import { STOCK } from '../rules/piles.ts';
import type { Location, Pile, PileId, Position } from '../rules/position.ts';

interface OwnPile {
  readonly cards: Card[];
  faceDown: number;
}

/** Where an engine writes its moves. Each is made by the plain rules, on one copy of the cards that changes in place. */
export class Transcript<P extends Position = Position> implements Hand<P> {
  readonly moves: Move[] = [];
  position: P;
  private readonly game: Game<P>;

  constructor(game: Game<P>, from: P) {
    const piles = { ...from.piles };
    for (const pile of game.piles) {
      const { cards, faceDown } = piles[pile] as Pile;
      piles[pile] = { cards: cards.slice(), faceDown };
    }
    this.game = game;
    this.position = { ...from, piles };
  }

  /** Throws IllegalMoveError if the move is refused. `from` spares looking for its card in the other piles. */
  play(move: Move, from?: PileId): void {
    this.game.make(this, move, from);
    this.moves.push(move);
  }

  isWon(): boolean {
    return this.game.isWon(this.position);
  }

  move({ pile, index }: Location, to: PileId): void {
    const source = this.position.piles[pile] as OwnPile;
    const { cards } = source;
    const target = (this.position.piles[to] as OwnPile).cards;
    for (let at = index; at < cards.length; at++) target.push(cards[at] as Card);
    while (cards.length > index) cards.pop();
    if (index > 0 && index === source.faceDown) source.faceDown--;
  }

  turn(from: PileId, count: number, to: PileId): void {
    const source = this.position.piles[from] as OwnPile;
    const target = this.position.piles[to] as OwnPile;
    for (let left = Math.min(count, source.cards.length); left > 0; left--)
      target.cards.push(source.cards.pop() as Card);
    const stock = from === STOCK ? source : target;
    stock.faceDown = stock.cards.length;
  }
}
