import type { Card } from '../../cards/card.ts';
import type { Move } from '../game.ts';
import { topOf } from '../position.ts';
import { DRAW, REDEAL } from './notation.ts';
import { play } from './play.ts';
import type { CanfieldPosition } from './position.ts';

export interface StockStop {
  readonly position: CanfieldPosition;
  /** The draws and the redeal that lead here. */
  readonly turns: readonly Move[];
}

/** Every position that turning the stock reaches: this one, the rest of this pass, and a whole pass. */
export function* stockCycle(from: CanfieldPosition): Generator<StockStop> {
  let stop: StockStop = { position: from, turns: [] };
  let redealt = false;
  while (true) {
    yield stop;
    const turn = topOf(stop.position, 'stock') ? DRAW : REDEAL;
    if (turn === REDEAL) {
      if (redealt || !topOf(stop.position, 'waste')) return;
      redealt = true;
    }
    stop = { position: play(stop.position, turn).position, turns: [...stop.turns, turn] };
  }
}

/** Each card that turning the stock brings to the top of the waste. */
export function reachableCards(from: CanfieldPosition): Card[] {
  return [...stockCycle(from)].flatMap(({ position }) => topOf(position, 'waste') ?? []);
}
