// With two decks each card has a twin, whose id ends in `b`.

import { type Card, DECK, findCard, parseCard } from './card.ts';

const TWINS: ReadonlyMap<Card, Card> = new Map(
  DECK.map((card) => [card, Object.freeze({ ...card, id: `${card.id}b` })]),
);

/** Reads `7H`, or `7Hb` for its twin. */
export function findCardOrTwin(text: string): Card | undefined {
  if (!/b$/i.test(text)) return findCard(text);
  const card = findCard(text.slice(0, -1));
  return card && TWINS.get(card);
}

/** Returns a reader of a deal's cards, which takes the second `7H` that it meets as `7Hb`. */
export function twinReader(): (name: string) => Card {
  const met = new Set<Card>();
  return (name) => {
    const card = parseCard(name);
    if (met.has(card)) return TWINS.get(card) as Card;
    met.add(card);
    return card;
  };
}
