import { isRed, SUITS } from '../../cards/card.ts';
import { isStuck } from '../../handling/dead-end.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { defineTable } from '../../handling/taps.ts';
import { across, arrange, downwards, type Grid } from '../../layout/grid.ts';
import { slotForKings } from '../../layout/slots.ts';
import { CARD_ASPECT, type Slot, type Space } from '../../layout/table-layout.ts';
import { alternates } from '../../rules/building.ts';
import { FOUNDATIONS, foundationOf } from '../../rules/piles.ts';
import { cardsIn, type Location, type Position } from '../../rules/position.ts';
import { COLUMNS, explainColumnPress } from '../../rules/seven-columns.ts';
import { game } from './rules.ts';

export const table: TableGame = defineTable(game, {
  explainPress: explainColumnPress,
  layout,
  isSpare,
  isDeadEnd: (position) => isStuck(game, position, alternates),
});

/** Both cards that could lie on it must be up. Even an Ace may need a place, if cards lie on it. */
function isSpare(position: Position, { card: { rank, suit } }: Location): boolean {
  return SUITS.every(
    (other) =>
      isRed(other) === isRed(suit) || cardsIn(position, foundationOf(other)).length >= rank - 1,
  );
}

/** Yukon's columns grow long, so they get the whole height wherever there is width to spare. */
const WIDE: Grid = {
  lanes: 8.05,
  rows: [1.2, 1.2, 1.2, 1.9],
  places: [...across(COLUMNS, 0, 0), ...downwards(FOUNDATIONS, 7.2, 0.85)],
};

/** For a phone on its side. The foundations end short of a notice. */
const LOW: Grid = {
  lanes: 7.9,
  rows: [0.9, 0.9, 0.9, 2],
  places: [...across(COLUMNS, 0, 0), ...downwards(FOUNDATIONS, 7.2, 0.7)],
};

const UPRIGHT: Grid = {
  lanes: 7,
  rows: [CARD_ASPECT, 6],
  places: [...across(FOUNDATIONS, 3, 0), ...across(COLUMNS, 0, 1)],
};

function layout(_: Position, size: Space): Slot[] {
  const grid = size.width < size.height ? UPRIGHT : size.height < 500 ? LOW : WIDE;
  return arrange([grid], size).map((cell) => slotForKings(cell));
}
