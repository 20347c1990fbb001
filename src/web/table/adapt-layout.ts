// Fits a game's own layout to the player.
import type { Slot } from '../../layout/table-layout.ts';
import { roleOf } from '../../rules/piles.ts';

export interface DisplayOptions {
  readonly leftHanded: boolean;
  readonly largePrint: boolean;
  readonly thumbStock: boolean;
}

/** A slot as this player has it. */
export interface AdaptedSlot extends Slot, Partial<DisplayOptions> {}

/** How far, in pixels, a place may lie from another's reflection and still count as it. */
const SAME_PLACE = 2;

export function adaptLayout(slots: Slot[], width: number, display: DisplayOptions): AdaptedSlot[] {
  const placed = display.leftHanded ? mirror(slots, width) : slots;
  return placed.map((slot) => ({ ...slot, ...display }));
}

/** How wide a pile can grow. */
export function reachOf({ cardWidth, fan }: Slot): number {
  return cardWidth + (fan.kind === 'waste' && !fan.isUpright ? (fan.shown - 1) * fan.step : 0);
}

/**
 * Reflects the table. Fans still open to the right, where they uncover each card's index, and
 * like piles keep their order where they can, so that column 1 stays the first from the left.
 */
function mirror(slots: readonly Slot[], width: number): Slot[] {
  const reflect = (slot: Slot): Slot => ({
    ...slot,
    x: width - slot.x - reachOf(slot),
    angle: -(slot.angle ?? 0),
  });
  const moved = slots.map((slot) => {
    const family = slots.filter((other) => roleOf(other.pile) === roleOf(slot.pile));
    const places = family.map(reflect);
    const shift = leftmost(places) - leftmost(family);
    const fits = ({ x, y, angle = 0 }: Slot): boolean =>
      places.some(
        (place) =>
          Math.hypot(place.x - x - shift, place.y - y, (place.angle ?? 0) - angle) < SAME_PLACE,
      );
    return family.every(fits) ? { ...slot, x: slot.x + shift } : reflect(slot);
  });

  // The keyboard goes along each row from the left, as before.
  const rows: Slot[][] = [];
  for (const [index, slot] of slots.entries()) {
    if (slot.x <= (slots[index - 1]?.x ?? Infinity)) rows.push([]);
    rows.at(-1)?.push(moved[index] as Slot);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x));
}

function leftmost(slots: readonly Slot[]): number {
  return Math.min(...slots.map(({ x }) => x));
}
