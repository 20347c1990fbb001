// A table as a person sets it down. Unlike a Position, it may be unfinished or impossible.

import type { Card, Rank } from '../../cards/card.ts';
import { findCopy } from '../../cards/copies.ts';
import type { Deal, Game } from '../../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK } from '../../rules/piles.ts';
import type { PileId, Position } from '../../rules/position.ts';

export interface ArrangedPile {
  /** Ids from bottom to top, with null for a card that has not been named. */
  readonly cards: readonly (string | null)[];
  readonly faceDown: number;
}

/** Plain data. It has the counters of its game's positions. */
export interface Arrangement {
  readonly game: string;
  readonly rules: string;
  readonly baseRank?: Rank;
  readonly pass?: number;
  readonly shufflesLeft?: number;
  readonly piles: Readonly<Record<PileId, ArrangedPile>>;
  /** The cards that were unknown here, and were named only when later play turned them up. */
  readonly learnt?: readonly string[];
  /** The face-down cards have been seen, though none is left unnamed to show it. */
  readonly seen?: boolean;
}

/** A card in a pile, counted from the bottom. */
export interface Place {
  readonly pile: PileId;
  readonly index: number;
}

type Pattern = Position & Omit<Arrangement, 'piles'>;

/** Works a fact out once for each game. */
function perGame<T>(find: (game: Game) => T): (game: Game) => T {
  const known = new Map<Game, T>();
  return (game) => known.get(game) ?? (known.set(game, find(game)).get(game) as T);
}

/** A deal that shows which fields the game's layouts have, and their sizes. */
export const layoutOf = perGame((game): Deal => game.deal(1));

/** The game's cards by id, in the order of their ids. */
export const packOf = perGame((game): ReadonlyMap<string, Card> => {
  const cards = Object.values(patternOf(game).piles).flatMap((pile) => pile.cards);
  return new Map(cards.sort((a, b) => (a.id < b.id ? -1 : 1)).map((card) => [card.id, card]));
});

export const columnsIn = perGame((game): readonly PileId[] => game.piles.filter(isColumn));
export const foundationsIn = perGame((game): readonly PileId[] => game.piles.filter(isFoundation));
export const cellsIn = perGame((game): readonly PileId[] =>
  game.piles.filter((pile) => roleOf(pile) === 'cell'),
);

const patterns = new Map<string, Pattern>();

/** How a game's deals lie, which is what its positions are measured against. */
export function patternOf(game: Game, rules: string = game.ruleSets[0].id): Pattern {
  const key = `${game.id} ${rules}`;
  if (!patterns.has(key)) patterns.set(key, game.start(layoutOf(game), rules));
  return patterns.get(key) as Pattern;
}

/** Whether the rank that starts the foundations differs from deal to deal. */
export function dealsBase(game: Game): boolean {
  return 'base' in layoutOf(game);
}

export function cardOf(id: string): Card {
  return findCopy(id) as Card;
}

export function placesIn({ piles }: Arrangement): (Place & { readonly id: string | null })[] {
  return Object.entries(piles).flatMap(([pile, { cards }]) =>
    cards.map((id, index) => ({ pile, index, id })),
  );
}

/** The cards of the pack that are named nowhere. */
export function unplaced(game: Game, arrangement: Arrangement): Card[] {
  const placed = new Set(placesIn(arrangement).map(({ id }) => id));
  return [...packOf(game).values()].filter(({ id }) => !placed.has(id));
}

/** A position with the cards that are unknown, and any that are `hidden`, left unnamed. */
export function arrangementOf(
  position: Position,
  hidden: ReadonlySet<string> = new Set(),
): Arrangement {
  return mapCards(position, ({ id, isUnknown }) => (isUnknown || hidden.has(id) ? null : id));
}

type Piles<C> = Readonly<
  Record<PileId, { readonly cards: readonly C[]; readonly faceDown: number }>
>;

/** The same table with something else in each card's place. */
export function mapCards<T, From, To>(
  table: T & { readonly piles: Piles<From> },
  change: (card: From, place: Place) => To,
): Omit<T, 'piles'> & { readonly piles: Piles<To> } {
  const piles = Object.entries<Piles<From>[PileId]>(table.piles).map(
    ([pile, { cards, faceDown }]) => [
      pile,
      { cards: cards.map((card, index) => change(card, { pile, index })), faceDown },
    ],
  );
  return { ...table, piles: Object.fromEntries(piles) };
}

/** The position of an arrangement that has no fault. */
export function positionFrom(game: Game, arrangement: Arrangement): Position {
  const { learnt = [], seen, ...rest } = arrangement;
  const left = unplaced(game, arrangement);
  // One card alone is no mystery.
  const standIns = left.map((card) => (left.length > 1 ? { ...card, isUnknown: true } : card));
  // Whoever leaves some cards unknown has seen the others. A stock is seen after one pass, too.
  const isSeen = (pile: PileId, id: string): boolean =>
    !learnt.includes(id) &&
    (seen || left.length + learnt.length > 0 || (pile === STOCK && (rest.pass ?? 1) > 1));
  return mapCards(rest, (id: string | null, { pile, index }): Card => {
    if (id === null) return standIns.pop() as Card;
    const isFaceDown = index < (rest.piles[pile] as ArrangedPile).faceDown;
    return isFaceDown && isSeen(pile, id) ? { ...cardOf(id), isSeen: true } : cardOf(id);
  });
}
