import { type Game, type Move, positionAfter } from '../rules/game.ts';
import { STOCK, WASTE } from '../rules/piles.ts';
import { type Position, topOf } from '../rules/position.ts';
import { REDEAL } from '../rules/stock.ts';
import * as words from '../text/compiled/reasons.ts';
import type { Advice } from './adviser.ts';

/** For a line that starts by turning the stock. It names a card only if the line plays it. */
export function reasonToTurn(
  game: Game,
  before: Position,
  line: readonly Move[],
): Pick<Advice, 'reason' | 'further'> {
  const end = line.findIndex((move) => move.kind === 'card');
  const turns = (end < 0 ? line : line.slice(0, end)).filter((move) => move.kind === 'pile');
  const card = topOf(positionAfter(game, before, turns), WASTE);
  if (!card || !line.some((move) => move.kind === 'card' && move.card === card.id)) {
    return { reason: topOf(before, STOCK) ? words.drawToSee : words.redeal, further: [] };
  }
  const redeal = turns.findIndex(({ action }) => action === REDEAL.action);
  const reason =
    redeal < 0
      ? words.drawToReach({ draws: turns.length, card })
      : words.redealToReach({ before: redeal, after: turns.length - redeal - 1, card });
  return { reason, further: turns.slice(1) };
}
