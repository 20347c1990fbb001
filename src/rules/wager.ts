// The old casino's terms, in dollars.

export const DECK_PRICE = 50;
export const PAY_PER_CARD = 5;

/** It follows from the cards that are up, so taking a card back and replaying it earns nothing. */
export function wagerFor(cardsUp: number): number {
  return cardsUp * PAY_PER_CARD - DECK_PRICE;
}
