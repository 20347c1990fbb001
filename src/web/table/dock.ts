// The band at the foot of an upright table, where a setting puts the stock and the waste.

import { CARD_ASPECT, type Size, type Slot } from '../../layout/table-layout.ts';
import { STOCK, WASTE } from '../../rules/piles.ts';

/** In pixels: above the cards, and beneath them for the stock's caption. */
const HEAD = 10;
const FOOT = 24;

/** 0 on a table that is not clearly taller than wide, which has no height to spare. */
export function dockHeight(size: Size): number {
  return size.height > size.width * 1.05 ? cardWidthIn(size) * CARD_ASPECT + HEAD + FOOT : 0;
}

/** Moves the two piles to the right of the dock, and to the end of the reading order. */
export function docked(slots: readonly Slot[], size: Size): Slot[] {
  const cardWidth = cardWidthIn(size);
  const step = cardWidth * 0.42;
  const y = size.height - dockHeight(size) + HEAD;
  const isDocked = ({ pile }: Slot): boolean => pile === STOCK || pile === WASTE;
  const dock = (slot: Slot): Slot => {
    const { fan } = slot;
    const x = size.width - cardWidth * (fan.kind === 'waste' ? 2 : 3.2);
    return {
      ...slot,
      x,
      y,
      cardWidth,
      fan: fan.kind === 'waste' ? { ...fan, step, isUpright: false } : fan,
    };
  };
  return [...slots.filter((slot) => !isDocked(slot)), ...slots.filter(isDocked).map(dock)];
}

function cardWidthIn({ width, height }: Size): number {
  return Math.floor(Math.min(width / 5.6, height / 7.5));
}
