import { type CanfieldPosition, foundationCards } from './position.ts';

export const DECK_PRICE = 50;
export const PAY_PER_CARD = 5;

/** A function of the position alone, so that taking a card back and replaying it earns nothing. */
export function wager(position: CanfieldPosition): number {
  return foundationCards(position) * PAY_PER_CARD - DECK_PRICE;
}
