// Finds the columns of a table that is typed as it looks: a line for each row.

import type { Entry } from './entries.ts';
import type { Line } from './line.ts';

/** Each column's cards, from the bottom. */
export type Tableau = readonly (readonly Entry[])[];

/** Fewer spaces than this leave no room for a missing card. */
const HOLE = 3;
const PITCHES = [10, 9, 8, 7, 6, 5, 4, 3];
/** Cards of different widths line up by one of these. */
const EDGES: readonly ((entry: Entry) => number)[] = [
  ({ from }) => from,
  ({ to }) => to,
  ({ from, to }) => (from + to) / 2,
];
const MOST_TRIES = 50_000;

/** Rows, with any line that names the columns above them. */
export interface Band {
  readonly ruler?: Line;
  readonly rows: Line[];
}

interface Spaced {
  readonly tableau: Tableau;
  /** The rows show where cards are missing. Otherwise they may have been closed up. */
  readonly isSure: boolean;
  /** A card stands to the right of an empty place, which no list of columns would show. */
  readonly hasHoles: boolean;
}

/** The tables in which each card lies in the column that it stands under. */
export function asSpaced({ rows, ruler }: Band, count: number, boardMargin: number): Spaced[] {
  const [first, ...others] = rows.map(({ entries }) => entries) as [Entry[], ...Entry[][]];
  const margin = rows[0]?.heading || rows[0]?.number ? startOf(first) : boardMargin;
  const isDelimited = rows.some((row) => row.isDelimited);
  const gaps = [first, ...others].flatMap(gapsIn);
  const showsHoles =
    isDelimited ||
    others.some(
      (row) => row.some(({ card }) => !card) || Math.abs(startOf(row) - startOf(first)) >= HOLE,
    ) ||
    gaps.some((gap) => gap >= HOLE) ||
    gaps.filter((gap) => gap > 1).length > gaps.length / 2;
  const anchors = ruler?.entries ?? first;
  const placed = [first, ...others].map((row) =>
    isDelimited || row.length === anchors.length
      ? { under: inOrder(row), drift: 0 }
      : placeUnder(anchors, row),
  );
  const options =
    ruler || isDelimited
      ? [{ slots: inOrder(Array(count)), drift: 0 }]
      : slotsOf(first, count, margin);
  return options.flatMap(({ slots, drift }) => {
    const isSure = showsHoles && drift <= 1 && placed.every((row) => row.drift <= 1);
    const tableau = Array.from({ length: count }, (): Entry[] => []);
    const starts = new Set<number>();
    let hasHoles = false;
    for (const [depth, { entries }] of rows.entries()) {
      let last: number | undefined;
      for (const [at, entry] of entries.entries()) {
        if (!entry.card) continue;
        const slot = slots[placed[depth]?.under[at] ?? -1] ?? -1;
        if (tableau[slot]?.length !== depth) return [];
        tableau[slot].push(entry);
        if (last === undefined) starts.add(slot);
        else hasHoles ||= slot > last + 1;
        last = slot;
      }
    }
    return { tableau, isSure, hasHoles: isSure && (hasHoles || starts.size > 1) };
  });
}

const startOf = (row: readonly Entry[]): number => row[0]?.from ?? 0;
const inOrder = (row: readonly unknown[]): number[] => [...row.keys()];

function gapsIn(row: readonly Entry[]): number[] {
  return row.slice(1).map(({ from }, at) => from - (row[at] as Entry).to);
}

/** Which of the anchors each entry stands under, and how far out the worst is. */
function placeUnder(
  anchors: readonly Entry[],
  row: readonly Entry[],
): { under: number[]; drift: number } {
  const gaps = gapsIn(row);
  const under: number[] = [];
  let drift = 0;
  for (const [at, entry] of row.entries()) {
    const next = (under.at(-1) ?? -1) + 1;
    const distances = anchors
      .slice(next)
      .map((anchor) => Math.min(...EDGES.map((edge) => Math.abs(edge(anchor) - edge(entry)))));
    const least = Math.min(...distances);
    const follows = (gaps[at - 1] ?? HOLE) < HOLE;
    under.push(next + (follows ? 0 : Math.max(0, distances.indexOf(least))));
    if (!follows) drift = Math.max(drift, least);
  }
  return { under, drift };
}

/** The columns that a first row may stand for. Where some are empty, the width of one must be guessed. */
function slotsOf(
  row: readonly Entry[],
  count: number,
  margin: number,
): { slots: number[]; drift: number }[] {
  const indent = startOf(row) - margin;
  if (row.length >= count || (indent < HOLE && gapsIn(row).every((gap) => gap < HOLE)))
    return [{ slots: inOrder(row), drift: 0 }];
  const reach = (row[0] as Entry).to - margin;
  const fits = EDGES.flatMap((edge) =>
    PITCHES.flatMap((pitch) => {
      const offsets = row.map((entry) => edge(entry) - edge(row[0] as Entry));
      const drift = Math.max(...offsets.map((x) => Math.abs(x - Math.round(x / pitch) * pitch)));
      const slots = offsets.map((x) => Math.round(x / pitch) + Math.floor(indent / pitch));
      const isSound = new Set(slots).size === row.length && Math.max(...slots) < count;
      return isSound ? { slots, drift: drift + Math.min(indent % pitch, reach % pitch) } : [];
    }),
  );
  const least = Math.min(...fits.map(({ drift }) => drift));
  return fits.filter(({ drift }) => drift === least);
}

/** Whether a card may come next in a column or, without one, whether the column may end there. */
export type MayFollow = (slot: number, column: readonly Entry[], next?: Entry) => boolean;

/** Every table whose rows, closed up, are these. Yields undefined if there are too many to try. */
export function* unpacked(
  rows: readonly (readonly Entry[])[],
  count: number,
  mayFollow: MayFollow,
): Generator<Tableau | undefined> {
  const tableau = Array.from({ length: count }, (): Entry[] => []);
  let tries = 0;
  function* place(depth: number, at: number, slot: number): Generator<Tableau> {
    const row = rows[depth] ?? [];
    const column = tableau[slot];
    if (row.length - at > count - slot || ++tries > MOST_TRIES) return;
    if (!column) {
      if (depth < rows.length) yield* place(depth + 1, 0, 0);
      else yield tableau.map((cards) => [...cards]);
      return;
    }
    const entry = row[at];
    const isOpen = column.length === depth;
    if (entry && isOpen && (!entry.card || mayFollow(slot, column, entry))) {
      if (entry.card) column.push(entry);
      yield* place(depth, at + 1, slot + 1);
      column.length = depth;
    }
    if (!isOpen || mayFollow(slot, column)) yield* place(depth, at, slot + 1);
  }
  yield* place(0, 0, 0);
  if (tries > MOST_TRIES) yield undefined;
}
