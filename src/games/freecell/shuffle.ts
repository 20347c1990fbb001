import { type Card, DECK, SUITS } from '../../cards/card.ts';

const PACK = [...DECK].sort(
  (a, b) => a.rank - b.rank || SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit),
);

/**
 * The cards of a deal of Microsoft FreeCell, in the order that they are dealt. Players everywhere
 * know the deals by these numbers, so this must never change.
 */
export function microsoftShuffle(deal: number): Card[] {
  const left = [...PACK];
  let state = deal;
  return PACK.map(() => {
    // The `rand` of Microsoft's C library.
    state = (Math.imul(state, 214_013) + 2_531_011) & 0x7fff_ffff;
    const at = (state >> 16) % left.length;
    const card = left[at] as Card;
    left[at] = left.at(-1) as Card;
    left.pop();
    return card;
  });
}
