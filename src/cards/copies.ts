// With two decks each card has a second copy, whose id ends in `b`.

import { type Card, DECK, findCard, parseCard } from './card.ts';

const COPIES: ReadonlyMap<Card, Card> = new Map(
  DECK.map((card) => [card, Object.freeze({ ...card, id: `${card.id}b` })]),
);

/** Reads `7H`, or `7Hb` for its second copy. */
export function findCopy(text: string): Card | undefined {
  if (!/b$/i.test(text)) return findCard(text);
  const card = findCard(text.slice(0, -1));
  return card && COPIES.get(card);
}

/** Returns a reader of a deal's cards, which takes the second `7H` that it meets as `7Hb`. */
export function copyReader(): (name: string) => Card {
  const met = new Set<Card>();
  return (name) => {
    const card = parseCard(name);
    if (met.has(card)) return COPIES.get(card) as Card;
    met.add(card);
    return card;
  };
}
