import type { TableGame } from '../../handling/table-game.ts';
import type { Slot } from '../../layout/table-layout.ts';
import type { Move } from '../../rules/game.ts';
import { type Position, viewOf } from '../../rules/position.ts';
import { turnedUp } from '../../rules/unknown.ts';
import { positionOf, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/table.ts';
import type { Message } from '../../text/message.ts';
import { say } from '../../text/say.ts';
import type { Scene } from '../table/scene.ts';

/** What the table may know of a position. Nothing moves while a card waits to be named. */
export function sceneOf(table: TableGame, position: Position): Scene {
  if (turnedUp(position)) return stillSceneOf(table, position, words.nameItFirst);
  const preference = (move: Move): number =>
    move.kind === 'card' ? table.preference(position, move) : 0;
  let moves: Move[] | undefined;
  return {
    ...stillSceneOf(table, position),
    // Not needed to show it.
    get moves(): Move[] {
      moves ??= table.game
        .moves(position)
        .concat(table.shortcuts?.(position).map(({ move }) => move) ?? [])
        .sort((a, b) => preference(b) - preference(a));
      return moves;
    },
    canLift: (card) => table.canLift(position, card),
    explain: (gesture) => table.explain(position, gesture),
  };
}

/** A position that is only to be looked at. */
export function stillSceneOf(
  table: TableGame,
  position: Position,
  why: Message = words.onlyWatching,
): Scene {
  return {
    view: viewOf(position),
    moves: [],
    layout: (size) => table.layout(position, size),
    nameOf: (pile) => say(table.nameOf(pile, 'title')),
    canLift: () => false,
    explain: () => why,
  };
}

/** A game's piles in reading order, for their fans, which are the same on a table of any size. */
export function slotsOf(session: Session): readonly Slot[] {
  return session.table.layout(positionOf(session), { width: 1280, height: 720 });
}
