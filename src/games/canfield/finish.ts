import { routineLine } from '../common/routine.ts';
import type { Move } from '../game.ts';
import { cardsIn, locate, topOf } from '../position.ts';
import { canfield } from './game.ts';
import { goesUp, legalMoves } from './moves.ts';
import { play } from './play.ts';
import { type CanfieldPosition, COLUMNS, foundationOf, heightOf } from './position.ts';
import { stockCycle } from './stock-cycle.ts';

/** A line that wins by routine alone, once the reserve hides nothing. */
export function finishingLine(from: CanfieldPosition): Move[] | undefined {
  if (cardsIn(from, 'reserve').length > 1) return undefined;
  return routineLine(canfield, from, (at) => turnAndSendUp(at) ?? uncoverAndSendUp(at));
}

/** Sends up the lowest card that can go, so that the four foundations rise together. */
function sendUp(position: CanfieldPosition): Move | undefined {
  const [card] = ['waste', 'reserve', ...COLUMNS]
    .flatMap((pile) => topOf(position, pile) ?? [])
    .filter((top) => goesUp(position, top))
    .sort((a, b) => heightOf(position, a.rank) - heightOf(position, b.rank));
  return card && { kind: 'card', card: card.id, to: foundationOf(card.suit) };
}

function turnAndSendUp(from: CanfieldPosition): Move[] | undefined {
  for (const { position, turns } of stockCycle(from)) {
    const move = sendUp(position);
    if (move) return [...turns, move];
  }
  return undefined;
}

/** Moves aside one card or run that lies on a card that can go up. */
function uncoverAndSendUp(position: CanfieldPosition): Move[] | undefined {
  for (const aside of legalMoves(position)) {
    if (aside.kind !== 'card') continue;
    const from = locate(position, aside.card)?.pile ?? '';
    if (from !== 'waste' && !COLUMNS.includes(from)) continue;
    const move = sendUp(play(position, aside).position);
    if (move) return [aside, move];
  }
  return undefined;
}
