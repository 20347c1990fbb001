// The slots that most games have, each made from its cell of the grid.

import { declarationOf, foundationOf, isColumn, STOCK, WASTE } from '../rules/piles.ts';
import { type PileId, type Position, topOf } from '../rules/position.ts';
import { redealsLeft, type StockRules } from '../rules/stock.ts';
import * as words from '../text/compiled/table.ts';
import type { Fixed } from '../text/message.ts';
import type { Cell } from './grid.ts';
import type { Slot } from './table-layout.ts';

export function squaredSlot({ bottom: _, ...place }: Cell): Slot {
  return { ...place, fan: { kind: 'squared' } };
}

/** The usual slot for the pile's role. A waste fans its top `wasteShown` cards. */
export function usualSlot(cell: Cell, wasteShown = 1): Slot {
  const { role, suit } = declarationOf(cell.pile);
  const slot = squaredSlot(cell);
  if (role === 'column') return { ...slot, fan: { kind: 'down', bottom: cell.bottom } };
  if (role === 'foundation') return { ...slot, mark: { rank: 1, suit } };
  if (role === 'cell') return { ...slot, mark: 'cell' };
  if (role !== 'waste') return { ...slot, counted: true };
  const step = cell.cardWidth * (cell.cardWidth < 100 ? 0.42 : 0.3);
  return { ...slot, fan: { kind: 'waste', shown: wasteShown, step } };
}

/** The same, where only a King can fill a gap. */
export function slotForKings(cell: Cell, wasteShown?: number): Slot {
  const slot = usualSlot(cell, wasteShown);
  return isColumn(cell.pile) ? { ...slot, mark: { rank: 13 } } : slot;
}

/** Gives a row of piles one caption. A stack of them has it at its foot. */
export function withCaption(slots: Slot[], piles: readonly PileId[], caption: Fixed): Slot[] {
  const own = slots.filter(({ pile }) => piles.includes(pile));
  const [first, last] = [own[0], own.at(-1)] as [Slot, Slot];
  const captioned =
    first.x === last.x
      ? { ...last, caption }
      : { ...first, caption, rowWidth: last.x + last.cardWidth - first.x };
  return slots.map((slot) => (slot.pile === captioned.pile ? captioned : slot));
}

/** What the slot of a stock that is turned over shows of the passes to come. */
export function stockSigns(
  position: Position,
  rules: StockRules,
): Pick<Slot, 'mark' | 'note' | 'isUnlimited'> {
  const { passes } = rules;
  const left = redealsLeft(position, rules);
  const mark = topOf(position, WASTE) && (left > 0 ? 'redeal' : 'spent');
  if (passes === 'any') return { mark, isUnlimited: true };
  if (topOf(position, STOCK)) return { mark, note: words.pass({ pass: passes - left, passes }) };
  return { mark, note: mark && words.passesLeft({ left }) };
}

/** Where the cards fly from in the deal: the pile that is pressed, or else the last foundation. */
export function dealtFrom(slots: readonly Slot[]): PileId {
  return slots.find(({ pile, button }) => pile === STOCK || button)?.pile ?? foundationOf('S');
}
