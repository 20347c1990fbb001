import type { Card } from '../../cards/card.ts';
import { type StockStop, stockStops, wasteTops } from '../common/stock-cycle.ts';
import { play } from './play.ts';
import type { CanfieldPosition } from './position.ts';

export function stockCycle(from: CanfieldPosition): Generator<StockStop<CanfieldPosition>> {
  return stockStops(play, from);
}

export function reachableCards(from: CanfieldPosition): Card[] {
  return wasteTops(play, from);
}
