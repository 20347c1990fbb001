import type { Card } from '../../cards/card.ts';
import type { Slot } from '../../layout/table-layout.ts';
import * as words from '../../text/compiled/table.ts';
import type { Message, Words } from '../../text/message.ts';
import { cardName } from '../../text/say.ts';

type Cards = readonly (Card | null)[];

/** A pile's spoken name: "Column 3: 2 face down, 8 of clubs, 7 of hearts". */
export function describePile(name: Words, slot: Slot, cards: Cards): Message {
  return words.pile({ name, contents: contentsOf(slot, cards).concat(slot.note ?? []) });
}

function contentsOf(slot: Slot, cards: Cards): Words[] {
  const { fan, mark, counted, button } = slot;
  if (button) return [words.pressesLeft(button)];
  if (cards.length === 0) {
    if (mark === 'redeal') return [words.emptyStock];
    return [typeof mark === 'object' ? words.emptyForRank(mark) : words.empty];
  }
  const faceDown = cards.filter((card) => !card).length;
  const isCounted = counted || fan.kind === 'stepped' || faceDown === cards.length;
  if (isCounted) return [words.size({ length: cards.length }), ...showingIn(slot, cards)];
  return [...(faceDown > 0 ? [words.faceDown({ faceDown })] : []), ...showingIn(slot, cards)];
}

/** The names of the cards that can be read in a pile, with the top one last. */
export function showingIn({ fan }: Slot, cards: Cards): string[] {
  const shown = fan.kind === 'down' ? cards.length : fan.kind === 'waste' ? fan.shown : 1;
  return cards.slice(-shown).flatMap((card) => (card ? cardName(card) : []));
}
