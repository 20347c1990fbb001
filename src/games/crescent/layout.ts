import { SUITS } from '../../cards/card.ts';
import { across, arrange, type Cell, type Grid, type Place } from '../../layout/grid.ts';
import { squaredSlot, usualSlot, withCaption } from '../../layout/slots.ts';
import { CARD_ASPECT, type Size, type Slot, type Space } from '../../layout/table-layout.ts';
import { foundationsOf, isColumn, isFoundation } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import { type Arc, EDGES, fitArc } from './arc.ts';
import { type CrescentPosition, PILES, SHUFFLE } from './rules.ts';
import * as words from './text/compiled/game.ts';

const RISING = SUITS.map((suit) => foundationsOf(suit)[0]);
const FALLING = SUITS.map((suit) => foundationsOf(suit)[1]);
const PILE_ROW = CARD_ASPECT + EDGES - 0.04;
/** In pixels. On a smaller table the arc's cards would be hard to read. */
const SMALLEST_FOR_ARC: Size = { width: 860, height: 340 };
const CAPTION = 25;

/** A row of piles in the middle of six lanes, curving up at its ends. */
const bowed = (piles: readonly PileId[], row: number): Place[] =>
  across(piles, 3 - piles.length / 2, row).map((place) => ({
    ...place,
    rise: (place.lane - 2.5) ** 2 * 0.04,
  }));

const UPRIGHT: Grid = {
  lanes: 6,
  rows: [1.2, 1.3, PILE_ROW, PILE_ROW, PILE_ROW],
  captioned: [0, 1],
  places: [
    ...across(RISING, 1.28, 0, 0.86),
    ...across(FALLING, 1.28, 1, 0.86),
    { pile: SHUFFLE.pile, lane: 5, row: 1, rise: 0.9 },
    ...bowed(PILES.slice(0, 5), 2),
    ...bowed(PILES.slice(5, 11), 3),
    ...bowed(PILES.slice(11), 4),
  ],
};

/** Across eight lanes. */
const TOP_ROW: readonly Place[] = [
  ...across(RISING, 0, 0, 0.86),
  { pile: SHUFFLE.pile, lane: 3.57, row: 0, scale: 0.86 },
  ...across(FALLING, 4.56, 0, 0.86),
];

const LOW: Grid = {
  lanes: 8,
  rows: [1.2, PILE_ROW, PILE_ROW],
  captioned: [0],
  places: [...TOP_ROW, ...across(PILES.slice(0, 8), 0, 1), ...across(PILES.slice(8), 0, 2)],
};

const OPEN_IN_TWO_ROWS: Grid = { ...LOW, rows: [1.2, 3.5, 3.5] };

const OPEN_IN_ONE_ROW: Grid = {
  lanes: PILES.length,
  rows: [1.2, 4],
  captioned: [0],
  places: [...TOP_ROW.map((place) => ({ ...place, lane: place.lane + 4 })), ...across(PILES, 0, 1)],
};

export function openLayout(position: CrescentPosition, size: Space): Slot[] {
  const slots = arrange([OPEN_IN_ONE_ROW, OPEN_IN_TWO_ROWS], size).map((cell) =>
    isColumn(cell.pile) ? usualSlot(cell) : slotOf(position, cell),
  );
  return captioned(slots);
}

export function layout(position: CrescentPosition, size: Space): Slot[] {
  const isUpright = size.width < size.height * 1.1;
  const isRoomy = size.width >= SMALLEST_FOR_ARC.width && size.height >= SMALLEST_FOR_ARC.height;
  const slotAt = (cell: Cell): Slot => slotOf(position, cell);
  if (isUpright || !isRoomy)
    return captioned(arrange([isUpright ? UPRIGHT : LOW], size).map(slotAt));
  const arc = fitArc(PILES.length, { width: size.width, height: size.room ?? size.height });
  return [...pilesOn(arc), ...captioned(insideOf(arc, size).map(slotAt))];
}

function pilesOn({ cardWidth, stands }: Arc): Slot[] {
  return stands.map(({ x, y, angle }, index) => ({
    ...pileSlot({ pile: PILES[index] as PileId, x, y, cardWidth, bottom: y }),
    angle,
  }));
}

/** The foundations in two rows, with the shuffle beside them. */
function insideOf({ cardWidth: outer, inside }: Arc, { width }: Size): Cell[] {
  const room = inside.bottom - inside.top - outer / 2;
  const caption = Math.max(CAPTION, outer * 0.4);
  const cardWidth = Math.floor(Math.min(outer * 1.1, (room / 2 - caption) / CARD_ASPECT));
  const rowPitch = cardWidth * CARD_ASPECT + caption;
  const foot = inside.bottom - (room - 2 * rowPitch) / 3;
  const at = (pile: PileId, lane: number, row: number): Cell => ({
    pile,
    x: width / 2 + (lane * 1.14 - 0.5) * cardWidth,
    y: foot - (2 - row) * rowPitch,
    cardWidth,
    bottom: 0,
  });
  return [
    ...RISING.map((pile, index) => at(pile, index - 1.5, 0)),
    ...FALLING.map((pile, index) => at(pile, index - 1.5, 1)),
    at(SHUFFLE.pile, 2.6, 1),
  ];
}

function slotOf({ shufflesLeft }: CrescentPosition, cell: Cell): Slot {
  if (cell.pile === SHUFFLE.pile) {
    return { ...squaredSlot(cell), button: { left: shufflesLeft } };
  }
  return isFoundation(cell.pile) ? usualSlot(cell) : pileSlot(cell);
}

function captioned(slots: Slot[]): Slot[] {
  return withCaption(withCaption(slots, RISING, words.rising), FALLING, words.falling);
}

/** The edges beneath the top card show how deep the pile is. */
function pileSlot(cell: Cell): Slot {
  return {
    ...squaredSlot(cell),
    fan: { kind: 'stepped', shown: 5, step: (cell.cardWidth * EDGES) / 5 },
  };
}
