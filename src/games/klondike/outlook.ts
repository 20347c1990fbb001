import { alternates, goesUp } from '../common/building.ts';
import { isStuck } from '../common/dead-end.ts';
import { disorder } from '../common/disorder.ts';
import { FOUNDATIONS } from '../common/piles.ts';
import { routineLine } from '../common/routine.ts';
import { lowestMoveUp } from '../common/sending-up.ts';
import { COLUMNS, fits } from '../common/seven-columns.ts';
import { stockStops, wasteTops } from '../common/stock-cycle.ts';
import type { Move } from '../game.ts';
import { cardsIn, type Position, topOf } from '../position.ts';
import { klondike } from './game.ts';

/** A line that wins by routine alone, once the columns hide nothing. */
export function finishingLine(from: Position): Move[] | undefined {
  if (hiddenCards(from) > 0) return undefined;
  return routineLine(
    klondike,
    from,
    (position) =>
      turnUntil(position, (at) => lowestMoveUp(klondike, at)) ?? turnUntil(position, wasteMove),
  );
}

/**
 * Progress is a card turning up in a column, leaving the waste, or going up for the first time.
 * It is looked for in a whole cycle of the stock, however the columns are rearranged and whatever
 * is first taken back from the foundations.
 */
export function isDeadEnd(from: Position): boolean {
  const waiting = wasteTops(klondike.play, from);
  const hidden = hiddenCards(from);
  const isMade = (position: Position): boolean =>
    hiddenCards(position) < hidden ||
    FOUNDATIONS.some((pile) => cardsIn(position, pile).length > cardsIn(from, pile).length) ||
    waiting.some(
      (card) => goesUp(position, card) || COLUMNS.some((pile) => fits(card, topOf(position, pile))),
    );
  return !klondike.isWon(from) && isStuck(from, { ...klondike, piles: COLUMNS, isMade });
}

/** The face-up cards of a column are always in order. */
function hiddenCards(position: Position): number {
  return disorder(position, COLUMNS, alternates);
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
