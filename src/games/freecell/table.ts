import { holdsNoMore } from '../../handling/assists.ts';
import { isStuck } from '../../handling/dead-end.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { defineTable } from '../../handling/taps.ts';
import { across, arrange, downwards, type Grid } from '../../layout/grid.ts';
import { usualSlot, withCaption } from '../../layout/slots.ts';
import { CARD_ASPECT, type Slot, type Space } from '../../layout/table-layout.ts';
import { alternates } from '../../rules/building.ts';
import { FOUNDATIONS } from '../../rules/piles.ts';
import { type Location, type Position, topOf } from '../../rules/position.ts';
import type { Message } from '../../text/message.ts';
import { CELLS, COLUMNS, dropRefusal, game } from './rules.ts';
import * as words from './text/compiled/game.ts';

export const table: TableGame = defineTable(game, {
  explainPress: (_, pile) => (CELLS.includes(pile) ? words.cellTakesAny : undefined),
  explainStuck,
  layout,
  isSpare: (at, { card }) => holdsNoMore(at, card, { buildsOn: alternates, takesBack: false }),
  isDeadEnd: (position) => isStuck(game, position, alternates),
});

/** A run that has a place, and still no move, is too long for the room there is. */
function explainStuck(position: Position, from: Location): Message | undefined {
  const place =
    COLUMNS.find((pile) => {
      const under = topOf(position, pile);
      return under && alternates(from.card, under);
    }) ?? COLUMNS.find((pile) => !topOf(position, pile));
  return place === undefined ? undefined : dropRefusal(position, from, place);
}

/** A little space parts the cells from the foundations. */
const CUSTOMARY: Grid = {
  lanes: 8.3,
  rows: [CARD_ASPECT, 4.3],
  captioned: [0],
  places: [...across(CELLS, 0, 0), ...across(FOUNDATIONS, 4.3, 0), ...across(COLUMNS, 0.15, 1)],
};

/** For an upright phone: the columns get the whole width. */
const NARROW: Grid = {
  lanes: 8,
  rows: [CARD_ASPECT, 6],
  captioned: [0],
  places: [
    ...across(CELLS, 0, 0, 0.97),
    ...across(FOUNDATIONS, 4.12, 0, 0.97),
    ...across(COLUMNS, 0, 1),
  ],
};

/** For a phone on its side: the columns get the whole height. */
const LOW: Grid = {
  lanes: 9.9,
  rows: [1.05, 1.05, 1.05, 1.55],
  places: [
    ...downwards(CELLS, 0, 0.8),
    ...across(COLUMNS, 0.95, 0),
    ...downwards(FOUNDATIONS, 9.1, 0.8),
  ],
};

function layout(_: Position, size: Space): Slot[] {
  const grid = size.width < size.height ? NARROW : size.height < 500 ? LOW : CUSTOMARY;
  const slots = arrange([grid], size).map((cell) => usualSlot(cell));
  // Once full, a cell looks like a foundation.
  return withCaption(slots, CELLS, words.cells);
}
