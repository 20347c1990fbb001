// How much height a table can give to a notice, and how much it must.

import type { Slot } from '../../layout/table-layout.ts';

/** The height of a folded notice, as in folded.css. */
export const LINE = 44;
/** The space above a notice, which holds the columns' numbers. */
export const CLEARANCE = 8;
/** A notice leaves every card at least this share of its width. */
const LEAST_SHARE = 0.9;

/** The table's layout with so many pixels left free at its foot. */
export type Fitting = (yielded: number) => readonly Slot[];

/** In pixels left free. */
export interface Leeway {
  /** With no notice. It is above 0 only where even a folded one would shrink the cards too far. */
  readonly least: number;
  readonly most: number;
}

/** `reachOf` is how far down a layout's cards must go, however the columns close up. */
export function leewayOf(
  fitting: Fitting,
  height: number,
  reachOf: (slots: readonly Slot[]) => number,
): Leeway {
  const shrinks = (from: readonly Slot[], to: readonly Slot[]): boolean =>
    from.some(({ pile, cardWidth }) =>
      to.some((slot) => slot.pile === pile && slot.cardWidth < cardWidth * LEAST_SHARE),
    );
  const forLine = leastFor(0, height, (at) => reachOf(fitting(at)) <= height - LINE - CLEARANCE);
  const withLine = fitting(forLine);
  const least = leastFor(0, forLine, (at) => !shrinks(fitting(at), withLine));
  const atRest = fitting(least);
  const most = leastFor(forLine, height, (at) => shrinks(atRest, fitting(at + 1)));
  return { least, most };
}

/** The least whole number in a range that is enough, or else the highest. */
export function leastFor(low: number, high: number, isEnough: (at: number) => boolean): number {
  if (low >= high || isEnough(low)) return low;
  let [tooLittle, enough] = [low, high];
  while (enough - tooLittle > 1) {
    const middle = Math.floor((tooLittle + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooLittle = middle;
  }
  return enough;
}
