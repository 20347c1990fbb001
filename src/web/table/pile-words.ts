import type { Card } from '../../cards/card.ts';
import { aRank, cardName } from '../../cards/names.ts';
import type { Slot } from '../../games/table-layout.ts';

type Cards = readonly (Card | null)[];

/** A pile's spoken name: "Column 3: 2 face down, 8 of clubs, 7 of hearts". */
export function describePile(slot: Slot, cards: Cards): string {
  const { name, fan, mark, counted, button } = slot;
  if (button) return `${name}: ${button.left} left`;
  if (cards.length === 0) {
    if (mark === 'redeal') return `${name}: empty, turn the waste over`;
    const start = typeof mark === 'object' ? `, starts with ${aRank(mark.rank)}` : '';
    return `${name}: empty${start}`;
  }
  const faceDown = cards.filter((card) => !card).length;
  const isCounted = counted || fan.kind === 'stepped' || faceDown === cards.length;
  const size = `${cards.length} ${cards.length === 1 ? 'card' : 'cards'}`;
  const hidden = isCounted ? [size] : faceDown > 0 ? [`${faceDown} face down`] : [];
  return `${name}: ${[...hidden, ...showingIn(slot, cards)].join(', ')}`;
}

/** The names of the cards that can be read in a pile, with the top one last. */
export function showingIn({ fan }: Slot, cards: Cards): string[] {
  const shown = fan.kind === 'down' ? cards.length : fan.kind === 'right' ? fan.shown : 1;
  return cards.slice(-shown).flatMap((card) => (card ? cardName(card) : []));
}
