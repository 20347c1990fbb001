import { routineLine } from '../common/routine.ts';
import { lowestMoveUp } from '../common/sending-up.ts';
import { COLUMNS } from '../common/seven-columns.ts';
import { stockStops } from '../common/stock-cycle.ts';
import type { Move } from '../game.ts';
import { type Position, topOf } from '../position.ts';
import { klondike } from './game.ts';

/** A line that wins by routine alone, once the columns hide nothing. */
export function finishingLine(from: Position): Move[] | undefined {
  if (COLUMNS.some((pile) => from.piles[pile]?.faceDown)) return undefined;
  return routineLine(
    klondike,
    from,
    (position) =>
      turnUntil(position, (at) => lowestMoveUp(klondike, at)) ?? turnUntil(position, wasteMove),
  );
}

function turnUntil(from: Position, find: (at: Position) => Move | undefined): Move[] | undefined {
  for (const { position, turns } of stockStops(klondike.play, from)) {
    const move = find(position);
    if (move) return [...turns, move];
  }
  return undefined;
}

function wasteMove(position: Position): Move | undefined {
  const top = topOf(position, 'waste');
  return klondike.moves(position).find((move) => move.kind === 'card' && move.card === top?.id);
}
