// Lays piles out on a grid of lanes and rows, with the cards as large as the table allows.
import type { PileId } from '../rules/position.ts';
import { CARD_ASPECT, SHALLOWEST, type Size, type Slot, type Space } from './table-layout.ts';

export interface Place {
  readonly pile: PileId;
  /** From 0. It may lie between two lanes. */
  readonly lane: number;
  readonly row: number;
  /** How far above its row it lies, in card widths. */
  readonly rise?: number;
  /** The card's size, if smaller than the others'. */
  readonly scale?: number;
}

/** One way to arrange a game. */
export interface Grid {
  readonly lanes: number;
  /** Each row's least height, in card widths. Rows of columns share any height left over. */
  readonly rows: readonly number[];
  /** The rows that have captions beneath them. */
  readonly captioned?: readonly number[];
  /** In reading order. */
  readonly places: readonly Place[];
}

/** A place in pixels. A column there may reach down to `bottom`. */
export interface Cell extends Pick<Slot, 'pile' | 'x' | 'y' | 'cardWidth'> {
  readonly bottom: number;
}

/** Spaces, in card widths. */
const LEAST_GAP = 0.06;
const WIDEST_GAP = 0.2;
const HEAD = 0.14;
const FOOT = 0.1;
const AISLE = 0.2;
/** The height of a caption, in pixels. */
const CAPTION = 25;

/** The piles side by side, from `lane` on. */
export function across(piles: readonly PileId[], lane: number, row: number, scale = 1): Place[] {
  return piles.map((pile, index) => ({ pile, lane: lane + index * scale, row, scale }));
}

/** The piles one below another, from the top row. */
export function downwards(piles: readonly PileId[], lane: number, scale = 1): Place[] {
  return piles.map((pile, row) => ({ pile, lane, row, scale }));
}

/** Arranges the first grid, or a later one that makes the cards clearly larger. */
export function arrange(grids: readonly [Grid, ...Grid[]], space: Space): Cell[] {
  const chosen = grids.reduce((best, other) =>
    cardWidthFor(other, space) > cardWidthFor(best, space) * 1.08 ? other : best,
  );
  const size = { width: space.width, height: space.room ?? space.height };
  const grid = size.height < space.height ? shallow(chosen) : chosen;
  const { lanes, rows, places } = grid;
  const width = Math.min(cardWidthFor(chosen, space), cardWidthFor(grid, size));
  const gap = Math.min(WIDEST_GAP * width, (size.width - lanes * width) / (lanes + 2));
  const left = (size.width - lanes * (width + gap) + gap) / 2;

  const spare = Math.max(0, size.height - heightOf(grid, width));
  const deepRows = rows.filter(holdsColumns).length;
  // With height to spare, the spaces above the rows open: a little, if columns can use the rest.
  const ease =
    deepRows > 0 ? Math.min(spare / 20, width * 0.12) : Math.min(spare / 10, width * 0.3);
  const share = (spare - ease * rows.length) / deepRows;
  const tops = [HEAD * width + ease];
  for (const [row, depth] of rows.entries()) {
    const height = depth * width + (holdsColumns(depth) ? share : 0);
    tops.push((tops[row] as number) + height + aisleBelow(grid, row, width) + ease);
  }

  return places.map(({ pile, lane, row, rise = 0, scale = 1 }) => {
    const below = places.find((other) => other.row > row && Math.abs(other.lane - lane) < 0.5);
    return {
      pile,
      x: left + lane * (width + gap),
      y: (tops[row] as number) - rise * width,
      cardWidth: Math.floor(width * scale),
      bottom: below
        ? (tops[below.row] as number) - AISLE * width
        : size.height - Math.min(FOOT * width, 12),
    };
  });
}

function shallow(grid: Grid): Grid {
  return { ...grid, rows: grid.rows.map((depth) => Math.min(depth, SHALLOWEST)) };
}

function holdsColumns(depth: number): boolean {
  return depth > 2 * CARD_ASPECT;
}

function cardWidthFor(grid: Grid, { width, height }: Size): number {
  let cardWidth = Math.floor(width / (grid.lanes + (grid.lanes + 2) * LEAST_GAP));
  while (cardWidth > 1 && heightOf(grid, cardWidth) > height) cardWidth--;
  return cardWidth;
}

function heightOf(grid: Grid, cardWidth: number): number {
  return grid.rows.reduce(
    (sum, depth, row) => sum + depth * cardWidth + aisleBelow(grid, row, cardWidth),
    HEAD * cardWidth,
  );
}

function aisleBelow({ rows, captioned }: Grid, row: number, cardWidth: number): number {
  if (captioned?.includes(row)) return Math.max(CAPTION, cardWidth * 0.28);
  return (row === rows.length - 1 ? FOOT : AISLE) * cardWidth;
}
