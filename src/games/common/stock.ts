import type { PileMove } from '../game.ts';
import { type Position, topOf } from '../position.ts';

export const DRAW: PileMove = { kind: 'pile', pile: 'stock', action: 'draw' };
export const REDEAL: PileMove = { kind: 'pile', pile: 'stock', action: 'redeal' };
export const NO_SUCH_MOVE = 'There is no such move';
export const DRAW_FIRST = 'Draw from the stock to turn cards up here';

/** The draw or the redeal that is due, in a game with unlimited redeals. */
export function stockTurn(position: Position): PileMove | undefined {
  if (topOf(position, 'stock')) return DRAW;
  return topOf(position, 'waste') && REDEAL;
}

export function stockRefusal(position: Position, { pile, action }: PileMove): string | undefined {
  if (pile !== 'stock' || (action !== 'draw' && action !== 'redeal')) return NO_SUCH_MOVE;
  if (topOf(position, 'stock')) return action === 'draw' ? undefined : 'The stock is not empty yet';
  if (!topOf(position, 'waste')) return 'The stock and the waste are used up';
  return action === 'redeal' ? undefined : 'The stock is empty: turn the waste over first';
}
