import { SUITS } from '../../../cards/card.ts';
import { nameOfPile } from '../../../handling/taps.ts';
import { stockSigns } from '../../../layout/slots.ts';
import {
  CARD_ASPECT,
  SHALLOWEST,
  type Size,
  type Slot,
  type Space,
} from '../../../layout/table-layout.ts';
import { foundationOf, RESERVE, STOCK, WASTE } from '../../../rules/piles.ts';
import { topOf } from '../../../rules/position.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { specOf } from '../spec.ts';

/** Where the piles stand. The foundations and the columns are each four at an even pitch on the right. */
interface Rows {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly upper: Row;
  readonly lower: Row;
  /** The width of the stock's and the waste's cards. */
  readonly talonWidth: number;
  /** The space between the rows, which holds the stock's caption. */
  readonly aisle: number;
  /** The stock, the waste and the reserve lie one below another. */
  readonly hasLane?: boolean;
}

interface Row {
  readonly cardWidth: number;
  readonly gap: number;
}

/** The table's height in card widths: two rows, and room for a column of about ten cards. */
const HEIGHT_IN_CARDS = 5.7;
const WIDTH_IN_CARDS = 7.8;
/** On an upright phone: five cards, with a clear space after the first. */
const NARROW_IN_CARDS = 5.6;
/** How far down the lane's reserve shows its index, in card widths, and the pixels to add for captions. */
const LANE_DEPTH = { cards: 4.95, pixels: 44 };
/** In pixels: the lane is used if its cards can be this wide above a usual notice, and above the present one. */
const LANE_NEEDS = { notice: 150, width: 58, widthNow: 42 };
/** In pixels, from the reserve's middle. */
const CAPTION_REACH = 38;
/** In card widths. */
const RESERVE_LANE = 1.4;
const SMALLEST_AISLE = 24;

export function layout(position: CanfieldPosition, space: Space): Slot[] {
  const spec = specOf(position);
  const isOpen = spec.reserve === 'up';
  const isNarrow =
    narrowRows(space, space.height, false).lower.cardWidth >
    wideRows(space, space.height).lower.cardWidth * 1.15;
  const room = space.room ?? space.height;
  // An open reserve is as long as a column can get. Where width is to spare, it takes the whole height.
  const hasOwnLane =
    isOpen &&
    !isNarrow &&
    space.width / (WIDTH_IN_CARDS + RESERVE_LANE) > space.height / HEIGHT_IN_CARDS;
  const rows = isNarrow
    ? narrowRows(space, room, !isOpen)
    : wideRows(space, room, hasOwnLane ? RESERVE_LANE : 0);
  const { left, right, top, upper, lower, talonWidth, hasLane } = rows;
  const lowerRow = { y: top + talonWidth * CARD_ASPECT + rows.aisle, cardWidth: lower.cardWidth };
  const placeOfFour = ({ cardWidth, gap }: Row, index: number): number =>
    right - cardWidth - (3 - index) * (cardWidth + gap);
  const squared = { kind: 'squared' } as const;
  const step = talonWidth * (talonWidth < 100 ? 0.4 : 0.3);
  const bottom = room - Math.min(top, 12);
  const reserveX = Math.max(left, CAPTION_REACH - lower.cardWidth / 2);

  const stock: Slot = {
    pile: STOCK,
    x: hasLane ? reserveX : left,
    y: top,
    cardWidth: talonWidth,
    fan: squared,
    counted: true,
    ...stockSigns(position, spec),
  };
  const waste: Slot = {
    pile: WASTE,
    x: hasLane ? reserveX : left + talonWidth + upper.gap * 1.3,
    y: hasLane ? lowerRow.y : top,
    cardWidth: talonWidth,
    fan: { kind: 'waste', shown: spec.draw, step, isUpright: hasLane },
    // Beside the columns, it would pass for one.
    caption: hasLane && !topOf(position, WASTE) ? nameOfPile(WASTE, 'title') : undefined,
  };
  const reserve: Slot = {
    ...lowerRow,
    pile: RESERVE,
    x: reserveX,
    ...(hasOwnLane && { x: left - RESERVE_LANE * lower.cardWidth, y: top }),
    ...(hasLane && { y: waste.y + (spec.draw - 1) * step + talonWidth * (CARD_ASPECT + 0.3) }),
    // Showing some backs tells it apart from the columns beside it.
    fan: isOpen
      ? { kind: 'down', bottom }
      : { kind: 'stepped', shown: 3, step: lower.cardWidth * 0.09 },
    counted: true,
  };
  const foundations = SUITS.map(
    (suit, index): Slot => ({
      pile: foundationOf(suit),
      x: placeOfFour(upper, index),
      y: top,
      cardWidth: upper.cardWidth,
      fan: squared,
      mark: { rank: position.baseRank, suit },
    }),
  );
  const columns = COLUMNS.map(
    (pile, index): Slot => ({
      ...lowerRow,
      pile,
      x: placeOfFour(lower, index),
      fan: { kind: 'down', bottom },
    }),
  );

  const slots = hasOwnLane
    ? [reserve, stock, waste, foundations, columns]
    : hasLane
      ? [stock, foundations, waste, columns, reserve]
      : [stock, waste, foundations, reserve, columns];
  return slots.flat();
}

/** One size of card, with each column under a foundation. `lane` card widths stay free on the left. */
function wideRows({ width, height }: Size, room: number, lane = 0): Rows {
  const cardWidth = Math.floor(
    Math.min(width / WIDTH_IN_CARDS, height / HEIGHT_IN_CARDS, room / (SHALLOWEST + 2)),
  );
  const gap = cardWidth * Math.min(0.2, 0.08 + (width / cardWidth - WIDTH_IN_CARDS - lane) / 10);
  const span = cardWidth * 7.05 + gap * 6;
  const row = { cardWidth, gap };
  return {
    left: (width - span + lane * cardWidth) / 2,
    right: (width + span + lane * cardWidth) / 2,
    top: cardWidth * 0.14,
    upper: row,
    lower: row,
    talonWidth: cardWidth,
    aisle: Math.max(SMALLEST_AISLE, cardWidth * 0.28),
  };
}

/**
 * For an upright phone, where five piles abreast can be a third larger than seven. A tall one has
 * the stock, the waste and the reserve in a lane of their own. On a short one the foundations, which
 * are seldom touched, shrink to leave room for the stock and the waste.
 */
function narrowRows({ width, height, hasDock }: Space, room: number, mayHaveLane: boolean): Rows {
  const margin = width * 0.02;
  const span = width - 2 * margin;
  const widest = span / NARROW_IN_CARDS;
  const laneWidthIn = (depth: number): number => (depth - LANE_DEPTH.pixels) / LANE_DEPTH.cards;
  const hasLane =
    mayHaveLane &&
    !hasDock &&
    laneWidthIn(height - LANE_NEEDS.notice) >= Math.max(LANE_NEEDS.width, widest * 0.9) &&
    laneWidthIn(room) >= LANE_NEEDS.widthNow;
  const small = span / 6.3;
  const fitting = hasLane ? laneWidthIn(room) : (room - small * 2) / SHALLOWEST;
  const cardWidth = Math.floor(Math.min(widest, height / HEIGHT_IN_CARDS, fitting));
  const lower = { cardWidth, gap: (span - 5 * cardWidth) / 7.5 };
  const isOneSize = hasLane || (hasDock && cardWidth < small * 1.2);
  const foundationWidth = Math.floor(span / 8.4);
  return {
    left: margin,
    right: width - margin,
    top: Math.max(margin, 10),
    upper: isOneSize ? lower : { cardWidth: foundationWidth, gap: foundationWidth * 0.06 },
    lower,
    talonWidth: isOneSize ? cardWidth : Math.floor(small),
    aisle: hasDock ? SMALLEST_AISLE / 2 : SMALLEST_AISLE + 4,
    hasLane,
  };
}
