import { alternates, START_WITH_ACE } from '../common/building.ts';
import { cannotBeSorted, disorder } from '../common/disorder.ts';
import { handling } from '../common/handling.ts';
import { isFoundation } from '../common/piles.ts';
import { holdsNoMore, sendingUp, straightUp } from '../common/sending-up.ts';
import { type Location, type PileId, type Position, topOf } from '../position.ts';
import type { TableGame } from '../table-game.ts';
import { freecell } from './game.ts';
import { layout } from './layout.ts';
import { CELLS, COLUMNS, REFUSALS, SOURCES } from './moves.ts';

export const table: TableGame = {
  game: freecell,
  layout,
  help: async () => (await import('./help.ts')).HELP,
  ...handling(freecell, { columns: COLUMNS, refusals: REFUSALS, explainPress, explainStuck }),
  assistedMove: sendingUp(freecell, (at, { card }) => card.rank <= 2 || holdsNoMore(at, card)),
  finishingLine: (position) => straightUp(freecell, position),
  isDeadEnd: (position) =>
    cannotBeSorted(freecell, position, SOURCES, (at) => disorder(at, COLUMNS, alternates)),
};

function explainPress(_: Position, pile: PileId): string {
  if (isFoundation(pile)) return START_WITH_ACE;
  return CELLS.includes(pile) ? 'Any one card can wait in a cell' : 'Any card can fill this gap';
}

/** A run that has a place, and still no move, is too long for the room there is. */
function explainStuck(position: Position, from: Location): string | undefined {
  const place =
    COLUMNS.find((pile) => {
      const under = topOf(position, pile);
      return under && alternates(from.card, under);
    }) ?? COLUMNS.find((pile) => !topOf(position, pile));
  return place && REFUSALS.drop(position, from, place);
}
