// The one account of what a person at the table knows, in any game.

import type { Card } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import { STOCK } from '../rules/piles.ts';
import { cardsIn, type Pile, type Position } from '../rules/position.ts';
import { unplayedCards } from '../rules/stock.ts';

/** All that a player is given. */
export interface Sight<P extends Position = Position> {
  /** The game as it stands, but with the unseen cards dealt to their places in one fixed order. */
  readonly position: P;
  /** The ids of the cards that have never lain face up. */
  readonly unseen: ReadonlySet<string>;
  /** The positions since a card last turned up or came into play from the stock or the reserve, dealt alike. They end with the present. */
  readonly recent: readonly P[];
}

/** Follows a game from position to position. */
export class Memory<P extends Position> {
  private position: P;
  readonly unseen: Set<string>;
  /** The recent positions: those that have been redealt, and the later ones as they really are. */
  private redealt: P[] = [];
  private later: P[] = [];

  /** `history` is a game's positions, from the deal or from where these were the `unseen` cards. */
  constructor(history: readonly P[], unseen: Iterable<string> = unseenAtStart(history[0] as P)) {
    this.position = history[0] as P;
    this.unseen = new Set(unseen);
    for (const position of history) this.see(position);
  }

  get sight(): Sight<P> {
    const order = [...this.unseen];
    const recent = this.redealt.concat(this.later.splice(0).map((at) => determinize(at, order)));
    this.redealt = recent;
    return { position: recent.at(-1) as P, unseen: new Set(order), recent };
  }

  see(next: P): void {
    const { size } = this.unseen;
    for (const pile in next.piles) {
      const { cards, faceDown } = next.piles[pile] as Pile;
      const before = cardsIn(this.position, pile);
      if (cards === before) continue;
      for (let at = faceDown; at < cards.length; at++) this.unseen.delete((cards[at] as Card).id);
      // Positions may be several moves apart, and a stock that has grown has been gone through.
      if (pile === STOCK && cards.length > before.length)
        for (const { id } of cards) this.unseen.delete(id);
    }
    if (this.unseen.size < size || unplayedCards(next) < unplayedCards(this.position)) {
      this.redealt = [];
      this.later = [];
    }
    this.later.push(next);
    this.position = next;
  }
}

/** Sorted, or their order would give the deal away. */
function unseenAtStart({ piles }: Position): string[] {
  return Object.values(piles)
    .flatMap(({ cards, faceDown }) => cards.slice(0, faceDown))
    .flatMap(({ id, isSeen }) => (isSeen ? [] : id))
    .sort();
}

export function sightOf<P extends Position>(history: readonly P[]): Sight<P> {
  return new Memory(history).sight;
}

/** One unseen card can be worked out. */
export function knowsAll({ unseen }: Sight): boolean {
  return unseen.size <= 1;
}

export function knowsStock({ position, unseen }: Sight): boolean {
  return !cardsIn(position, STOCK).some(({ id }) => unseen.has(id));
}

/** The position with these cards dealt afresh to the places that they hold, in this order. */
export function determinize<P extends Position>(position: P, order: readonly string[]): P {
  const ids = new Set(order);
  const piles = { ...position.piles };
  let dealt = 0;
  for (const [id, { cards, faceDown }] of Object.entries(piles)) {
    if (faceDown === 0) continue;
    const redealt = cards.map((card) =>
      ids.has(card.id) ? (findCopy(order[dealt++] as string) as Card) : card,
    );
    piles[id] = { cards: redealt, faceDown };
  }
  return { ...position, piles };
}
