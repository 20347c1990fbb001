import { Random } from '../../../src/players/random.ts';
import { allCards, unseenIn } from './plain.ts';

/** The same history, had the cards that it never shows been dealt to each other's places. */
export function withCardsMixed(history, seed) {
  const unseen = unseenIn(history);
  const hidden = allCards(history[0]).filter(({ id }) => unseen.has(id));
  const swaps = new Map(new Random(seed).shuffled(hidden).map(({ id }, at) => [id, hidden[at]]));
  const mixed = ([id, { cards, faceDown }]) => [
    id,
    { cards: cards.map((card) => swaps.get(card.id) ?? card), faceDown },
  ];
  return history.map((at) => ({
    ...at,
    piles: Object.fromEntries(Object.entries(at.piles).map(mixed)),
  }));
}
