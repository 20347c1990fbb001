import type { Card } from '../cards/card.ts';

/** `stock`, `t1`, `fH` and so on. */
export type PileId = string;

export interface Pile {
  /** From bottom to top. */
  readonly cards: readonly Card[];
  /** How many cards, counted from the bottom, lie face down. */
  readonly faceDown: number;
}

/** Where every card lies, and under which rules. Immutable plain data. */
export interface Position {
  readonly game: string;
  readonly rules: string;
  /** Which pass through the stock this is, from 1. Only where the rules limit the passes. */
  readonly pass?: number;
  readonly piles: Readonly<Record<PileId, Pile>>;
}

/** What a player can see: each pile from bottom to top, with null for a face-down or unknown card. */
export type VisibleCards = Readonly<Record<PileId, readonly (Card | null)[]>>;

export interface Location {
  readonly card: Card;
  readonly pile: PileId;
  readonly index: number;
}

export function viewOf(position: Position): VisibleCards {
  return Object.fromEntries(
    Object.entries(position.piles).map(([id, { cards, faceDown }]) => [
      id,
      cards.map((card, index) => (index < faceDown || card.isUnknown ? null : card)),
    ]),
  );
}

export function cardsIn(position: Position, pile: PileId): readonly Card[] {
  return position.piles[pile]?.cards ?? [];
}

export function topOf(position: Position, pile: PileId): Card | undefined {
  const cards = cardsIn(position, pile);
  // This is in every move, and `at(-1)` takes several times as long.
  return cards.length > 0 ? cards[cards.length - 1] : undefined;
}

/** Finds a card that lies face up. */
export function locate(position: Position, cardId: string): Location | undefined {
  for (const pile in position.piles) {
    const found = findIn(position.piles[pile] as Pile, pile, cardId);
    if (found) return found;
  }
  return undefined;
}

/** The same, in one pile. */
export function locateIn(position: Position, pile: PileId, cardId: string): Location | undefined {
  return findIn(position.piles[pile] as Pile, pile, cardId);
}

function findIn({ cards, faceDown }: Pile, pile: PileId, cardId: string): Location | undefined {
  for (let index = cards.length - 1; index >= faceDown; index--) {
    const card = cards[index] as Card;
    if (card.id === cardId) return { card, pile, index };
  }
  return undefined;
}

export function faceUpPile(cards: readonly Card[]): Pile {
  return { cards, faceDown: 0 };
}

export function faceDownPile(cards: readonly Card[]): Pile {
  return { cards, faceDown: cards.length };
}

/** Text that is the same for two positions of one game exactly when they are the same. */
export function keyOf({ piles, ...rest }: Position): string {
  return Object.values(piles)
    .map(({ cards, faceDown }) => cards.reduce((text, { id }) => text + id, `${faceDown} `))
    .join()
    .concat(`,${Object.values(rest)}`);
}

export function countCards(position: Position, piles: readonly PileId[]): number {
  return piles.reduce((sum, pile) => sum + cardsIn(position, pile).length, 0);
}

export function isOnTop(position: Position, { pile, index }: Location): boolean {
  return index === cardsIn(position, pile).length - 1;
}

/** Finds a card wherever it lies, face up or not. */
export function cardById({ piles }: Position, id: string): Card | undefined {
  return Object.values(piles)
    .flatMap(({ cards }) => cards)
    .find((card) => card.id === id);
}

/** Gives a position with two of its piles replaced. */
export type WithPiles<P> = (position: P, from: PileId, shrunk: Pile, to: PileId, grown: Pile) => P;

export function withAnyPiles<P extends Position>(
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
