import type { TableGame } from '../table-game.ts';
import { assistedMove } from './assists.ts';
import { isDeadEnd } from './dead-end.ts';
import { finishingLine } from './finish.ts';
import { canfield } from './game.ts';
import { canLift, describe, explain, preference } from './handling.ts';
import { layout } from './layout.ts';
import type { CanfieldPosition } from './position.ts';
import { wager } from './wager.ts';

export const canfieldTable: TableGame<CanfieldPosition> = {
  game: canfield,
  layout,
  help: async (position) => (await import('./help.ts')).help(position),
  describe,
  canLift,
  preference,
  explain,
  assistedMove,
  finishingLine,
  isDeadEnd,
  wager,
};
