import type { Card } from '../../cards/card.ts';
import type { Game, Move } from '../game.ts';
import { type Position, topOf } from '../position.ts';
import { REDEAL, stockTurn } from './stock.ts';

export interface StockStop<P extends Position> {
  readonly position: P;
  /** The draws and the redeal that lead here. */
  readonly turns: readonly Move[];
}

/** Every position that turning the stock reaches: this one, the rest of this pass, and a whole pass. */
export function* stockStops<P extends Position>(
  play: Game<P>['play'],
  from: P,
): Generator<StockStop<P>> {
  let stop: StockStop<P> = { position: from, turns: [] };
  while (true) {
    yield stop;
    const turn = stockTurn(stop.position);
    if (!turn || (turn === REDEAL && stop.turns.includes(REDEAL))) return;
    stop = { position: play(stop.position, turn).position, turns: [...stop.turns, turn] };
  }
}

/** Each card that turning the stock brings to the top of the waste. */
export function wasteTops<P extends Position>(play: Game<P>['play'], from: P): Card[] {
  return [...stockStops(play, from)].flatMap(({ position }) => topOf(position, 'waste') ?? []);
}
