import { declareRow, isFoundation } from '../../../src/rules/piles.ts';

/** How many cards an endgame has at least, and in how many columns, for some to be close. */
export const ENDGAMES = {
  klondike: { cards: 10, columns: 3 },
  yukon: { cards: 9, columns: 3 },
  'forty-thieves': { cards: 44, columns: 10 },
  crescent: { cards: 9, columns: 3 },
};

/** The last `count` cards of a won game, scattered over the waste, the stock and a few columns. */
export function endgame(won, count, columns, random) {
  const piles = Object.fromEntries(
    Object.entries(won.piles).map(([id, { cards }]) => [id, { cards: [...cards], faceDown: 0 }]),
  );
  const foundations = Object.keys(piles).filter(isFoundation);
  const taken = [];
  while (taken.length < count) {
    const { cards } = piles[random.pick(foundations)];
    if (cards.length > 1) taken.push(cards.pop());
  }
  const places = [...declareRow('column', columns), 'waste', 'stock'].filter((id) => id in piles);
  for (const card of random.shuffled(taken)) piles[random.pick(places)].cards.push(card);
  for (const id of places.filter((place) => place !== 'waste')) {
    piles[id].faceDown = Math.max(0, piles[id].cards.length - (id === 'stock' ? 0 : 1));
  }
  return { ...won, piles, ...('shufflesLeft' in won && { shufflesLeft: random.below(4) }) };
}
