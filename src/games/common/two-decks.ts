// With two decks each card has a twin, and each suit has a second foundation.
import { type Card, DECK, findCard, parseCard, SUITS, type Suit } from '../../cards/card.ts';
import type { PileId } from '../position.ts';

const TWINS: ReadonlyMap<Card, Card> = new Map(
  DECK.map((card) => [card, Object.freeze({ ...card, id: `${card.id}b` })]),
);

const FOUNDATIONS_OF: Readonly<Record<Suit, readonly [PileId, PileId]>> = {
  C: ['fC', 'fC2'],
  D: ['fD', 'fD2'],
  H: ['fH', 'fH2'],
  S: ['fS', 'fS2'],
};

export function foundationsOf(suit: Suit): readonly [PileId, PileId] {
  return FOUNDATIONS_OF[suit];
}

export const EIGHT_FOUNDATIONS: readonly PileId[] = SUITS.flatMap(foundationsOf);

export const OTHER_FOUNDATION = 'It goes on the other foundation of its suit';

/** Reads `7H`, or `7Hb` for its twin. */
export function findCardOrTwin(text: string): Card | undefined {
  if (!/b$/i.test(text)) return findCard(text);
  const card = findCard(text.slice(0, -1));
  return card && TWINS.get(card);
}

/** Returns a reader of a layout's cards, which takes the second `7H` that it meets as `7Hb`. */
export function twinReader(): (name: string) => Card {
  const met = new Set<Card>();
  return (name) => {
    const card = parseCard(name);
    if (met.has(card)) return TWINS.get(card) as Card;
    met.add(card);
    return card;
  };
}
