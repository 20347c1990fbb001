import type { TableGame } from '../../handling/table-game.ts';
import type { CanfieldPosition } from '../canfield/rules/position.ts';
import { table as canfield } from '../canfield/table.ts';
import { game } from './rules.ts';

export const table: TableGame<CanfieldPosition> = {
  ...canfield,
  game,
  hasWager: false,
};
