import type { Move } from '../../games/game.ts';
import { type Position, viewOf } from '../../games/position.ts';
import type { TableGame } from '../../games/table-game.ts';
import type { Scene } from '../table/scene.ts';

/** What the table may know of a position. */
export function sceneOf(table: TableGame, position: Position): Scene {
  const preference = (move: Move): number =>
    move.kind === 'card' ? table.preference(position, move) : 0;
  return {
    view: viewOf(position),
    moves: table.game.moves(position).sort((a, b) => preference(b) - preference(a)),
    layout: (size) => table.layout(position, size),
    canLift: (card) => table.canLift(position, card),
    explain: (attempt) => table.explain(position, attempt),
  };
}

/** A position that is only to be looked at. */
export function stillSceneOf(table: TableGame, position: Position): Scene {
  return {
    view: viewOf(position),
    moves: [],
    layout: (size) => table.layout(position, size),
    canLift: () => false,
    explain: () => 'Choose “Play from here” to take over',
  };
}
