// The slots that most games have, each made from its cell of the grid.
import type { Suit } from '../../cards/card.ts';
import { suitName } from '../../cards/names.ts';
import type { Slot } from '../table-layout.ts';
import type { Cell } from './grid.ts';

export function squaredSlot({ bottom: _, ...place }: Cell, name: string, key: string): Slot {
  return { ...place, name, key, fan: { kind: 'squared' } };
}

export function columnSlot(cell: Cell): Slot {
  const number = cell.pile.slice(1);
  return {
    ...squaredSlot(cell, `Column ${number}`, number.slice(-1)),
    fan: { kind: 'down', bottom: cell.bottom },
  };
}

/** A column whose gap only a King can fill. */
export function kingColumnSlot(cell: Cell): Slot {
  return { ...columnSlot(cell), mark: { rank: 13 } };
}

export function foundationSlot(cell: Cell, qualifier = ''): Slot {
  const suit = cell.pile[1] as Suit;
  return {
    ...squaredSlot(cell, `Foundation of ${suitName(suit)}${qualifier}`, 'f'),
    group: 'foundations',
    mark: { rank: 1, suit },
  };
}

export function stockSlot(cell: Cell): Slot {
  return { ...squaredSlot(cell, 'Stock', 'd'), counted: true };
}

/** The waste, with its top `shown` cards fanned. */
export function wasteSlot(cell: Cell, shown: number): Slot {
  const step = cell.cardWidth * (cell.cardWidth < 100 ? 0.42 : 0.3);
  return { ...squaredSlot(cell, 'Waste', 'w'), fan: { kind: 'right', shown, step } };
}
