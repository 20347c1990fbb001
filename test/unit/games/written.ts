import { findCopy } from '../../../src/cards/copies.ts';
import { TABLES } from './samples.ts';

/**
 * A position from piles written bottom to top, such as `{ t1: '4C | 8S 7H' }`, where the cards
 * before the bar lie face down. Other piles are empty. `upTo` fills foundations from the Ace.
 */
export function written(id, { rules, shufflesLeft, upTo = {}, ...texts }) {
  const table = TABLES.find(({ game }) => game.id === id);
  const { game } = table;
  const opening = game.start(game.deal(1), rules ?? game.ruleSets[0].id);
  const cardsOf = (text) => text.split(' ').filter(Boolean).map(findCopy);
  const piles = Object.keys(opening.piles).map((pile) => {
    const risen = [...'A23456789TJQK'].slice(0, upTo[pile] ?? 0).map((rank) => rank + pile[1]);
    const [shown, hidden = ''] = (texts[pile] ?? risen.join(' ')).split('|').reverse();
    const cards = cardsOf(`${hidden} ${shown}`);
    return [pile, { cards, faceDown: pile === 'stock' ? cards.length : cardsOf(hidden).length }];
  });
  const at = { ...opening, piles: Object.fromEntries(piles) };
  if (shufflesLeft !== undefined) at.shufflesLeft = shufflesLeft;
  return { table, game, at };
}

export function textOf({ piles }, pile) {
  const ids = piles[pile].cards.map(({ id }) => id);
  if (piles[pile].faceDown > 0) ids.splice(piles[pile].faceDown, 0, '|');
  return ids.join(' ');
}
