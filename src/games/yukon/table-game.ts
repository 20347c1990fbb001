import { alternates } from '../common/building.ts';
import { cannotBeSorted, disorder } from '../common/disorder.ts';
import { handling } from '../common/handling.ts';
import { holdsNoMore, sendingUp, straightUp } from '../common/sending-up.ts';
import { COLUMNS, explainColumnPress } from '../common/seven-columns.ts';
import type { TableGame } from '../table-game.ts';
import { REFUSALS, yukon } from './game.ts';
import { layout } from './layout.ts';

export const table: TableGame = {
  game: yukon,
  layout,
  help: async () => (await import('./help.ts')).HELP,
  ...handling(yukon, { columns: COLUMNS, refusals: REFUSALS, explainPress: explainColumnPress }),
  // Even a Two may be needed here, to take an Ace that has cards on it.
  assistedMove: sendingUp(yukon, (position, { card }) => holdsNoMore(position, card)),
  finishingLine: (position) => straightUp(yukon, position),
  isDeadEnd: (position) =>
    cannotBeSorted(yukon, position, COLUMNS, (at) => disorder(at, COLUMNS, alternates)),
};
