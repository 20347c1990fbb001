import { holdsNoMore, lowestMoveUp, routineLine, turnUntil } from '../../handling/assists.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { defineTable } from '../../handling/taps.ts';
import { across, arrange, type Grid } from '../../layout/grid.ts';
import { slotForKings, stockSigns } from '../../layout/slots.ts';
import { CARD_ASPECT, type Slot, type Space } from '../../layout/table-layout.ts';
import { alternates } from '../../rules/building.ts';
import type { Move } from '../../rules/game.ts';
import { FOUNDATIONS, STOCK, WASTE } from '../../rules/piles.ts';
import { type Position, topOf } from '../../rules/position.ts';
import { COLUMNS, explainColumnPress } from '../../rules/seven-columns.ts';
import { isDeadEnd } from './dead-end.ts';
import { stockRulesOf } from './listing.ts';
import { game } from './rules.ts';

export const table: TableGame = defineTable(game, {
  explainPress: explainColumnPress,
  layout,
  isSpare: (at, { card }) => holdsNoMore(at, card, { buildsOn: alternates, takesBack: true }),
  finishingLine,
  isDeadEnd,
  stockRules: stockRulesOf,
});

const CUSTOMARY: Grid = {
  lanes: 7,
  rows: [CARD_ASPECT, 4.2],
  captioned: [0],
  places: [...across([STOCK, WASTE], 0, 0), ...across(FOUNDATIONS, 3, 0), ...across(COLUMNS, 0, 1)],
};

/** For a phone on its side: the columns get the whole height. */
const LOW: Grid = {
  lanes: 9.6,
  rows: [1.2, 1.2, 1.6],
  captioned: [0],
  places: [
    ...across([STOCK, WASTE], 0, 0, 0.85),
    ...across(FOUNDATIONS.slice(0, 2), 0, 1, 0.85),
    ...across(FOUNDATIONS.slice(2), 0, 2, 0.85),
    ...across(COLUMNS, 2.6, 0),
  ],
};

function layout(position: Position, size: Space): Slot[] {
  const rules = stockRulesOf(position);
  return arrange([CUSTOMARY, LOW], size).map((cell) => {
    const slot = slotForKings(cell, rules.draw);
    return cell.pile === STOCK ? { ...slot, ...stockSigns(position, rules) } : slot;
  });
}

/** A line that wins by routine alone, once the columns hide nothing. */
function finishingLine(from: Position): Move[] | undefined {
  if (COLUMNS.some((pile) => from.piles[pile]?.faceDown)) return undefined;
  return routineLine(
    game,
    from,
    (position) =>
      turnUntil(game, position, (at) => lowestMoveUp(game, at)) ??
      turnUntil(game, position, wasteMove),
  );
}

function wasteMove(position: Position): Move | undefined {
  const top = topOf(position, WASTE);
  return game.moves(position).find((move) => move.kind === 'card' && move.card === top?.id);
}
