import { SUITS } from '../../cards/card.ts';
import { across, arrange, type Cell, type Grid } from '../common/grid.ts';
import { isFoundation } from '../common/piles.ts';
import { foundationSlot, squaredSlot } from '../common/slots.ts';
import { foundationsOf } from '../common/two-decks.ts';
import { CARD_ASPECT, type Size, type Slot, type TableLayout } from '../table-layout.ts';
import { type Arc, EDGES, fitArc } from './arc.ts';
import { type CrescentPosition, falls, PILES } from './position.ts';
import { SHUFFLE } from './shuffle.ts';

const RISING = SUITS.map((suit) => foundationsOf(suit)[0]);
const FALLING = SUITS.map((suit) => foundationsOf(suit)[1]);
const PILE_ROW = CARD_ASPECT + 0.1;
/** In pixels. Smaller cards are hard to read when they are turned. */
const SMALLEST_IN_ARC = 50;
const CAPTION = 25;

const rowsOf = (perRow: number, lane: number, firstRow: number): Grid['places'] =>
  PILES.map((pile, index) => ({
    pile,
    lane: lane + (index % perRow),
    row: firstRow + Math.floor(index / perRow),
  }));

const SHORT_UPRIGHT: Grid = {
  lanes: 5,
  rows: [0.85, PILE_ROW, PILE_ROW, PILE_ROW, PILE_ROW],
  captioned: [0],
  places: [
    ...across(RISING, 0, 0, 0.61),
    ...across(FALLING, 2.56, 0, 0.61),
    ...rowsOf(4, 0, 1),
    { pile: SHUFFLE.pile, lane: 4, row: 4 },
  ],
};

const LOW: Grid = {
  lanes: 8,
  rows: [1.2, PILE_ROW, PILE_ROW],
  captioned: [0],
  places: [
    ...across(RISING, 0, 0, 0.86),
    { pile: SHUFFLE.pile, lane: 3.57, row: 0, scale: 0.86 },
    ...across(FALLING, 4.56, 0, 0.86),
    ...rowsOf(8, 0, 1),
  ],
};

export function layout(position: CrescentPosition, size: Size): TableLayout {
  const arc = fitArc(PILES.length, size);
  const slotAt = (cell: Cell): Slot => slotOf(position, cell);
  const slots =
    arc.cardWidth >= SMALLEST_IN_ARC && size.width > size.height
      ? [...pilesOn(arc), ...insideOf(arc).map(slotAt)]
      : arrange([SHORT_UPRIGHT, LOW], size).map(slotAt);
  return { slots, dealFrom: SHUFFLE.pile };
}

function pilesOn({ cardWidth, stands }: Arc): Slot[] {
  return stands.map(({ x, y, angle }, index) => ({
    ...pileSlot({ pile: PILES[index] as string, x, y, cardWidth, bottom: y }),
    angle,
  }));
}

/** The foundations in two rows, with the shuffle beside them. */
function insideOf({ cardWidth, centre }: Arc): Cell[] {
  const pitch = cardWidth * 1.14;
  const rowPitch = cardWidth * CARD_ASPECT + Math.max(CAPTION, cardWidth * 0.3);
  const at = (pile: string, lane: number, row: number): Cell => ({
    pile,
    x: centre.x + lane * pitch - cardWidth / 2,
    y: centre.y + (row - 1) * rowPitch + cardWidth * 0.4,
    cardWidth,
    bottom: 0,
  });
  return [
    ...RISING.map((pile, index) => at(pile, index - 1.5, 0)),
    ...FALLING.map((pile, index) => at(pile, index - 1.5, 1)),
    at(SHUFFLE.pile, 2.7, 1),
  ];
}

function slotOf({ shufflesLeft }: CrescentPosition, cell: Cell): Slot {
  if (cell.pile === SHUFFLE.pile) {
    return { ...squaredSlot(cell, 'Shuffle', 's'), button: { left: shufflesLeft } };
  }
  if (!isFoundation(cell.pile)) return pileSlot(cell);
  return falls(cell.pile)
    ? { ...foundationSlot(cell, ', falling'), caption: 'Down' }
    : { ...foundationSlot(cell, ', rising'), caption: 'Up' };
}

/** The edges beneath the top card show how deep the pile is. */
function pileSlot(cell: Cell): Slot {
  const number = cell.pile.slice(1);
  return {
    ...squaredSlot(cell, `Pile ${number}`, number.slice(-1)),
    fan: { kind: 'stepped', shown: 5, step: (cell.cardWidth * EDGES) / 5 },
  };
}
