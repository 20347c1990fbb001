import { legalMoves } from '../../games/canfield/moves.ts';
import { DRAW } from '../../games/canfield/notation.ts';
import { CARDS_PER_DRAW, FOUNDATIONS } from '../../games/canfield/position.ts';
import { stockCycle } from '../../games/canfield/stock-cycle.ts';
import type { Move } from '../../games/game.ts';
import { faceDownPile, faceUpPile, topOf } from '../../games/position.ts';
import type { Sight } from '../sight.ts';

/**
 * The fair player's moves up to and including the next card that leaves the reserve or the waste
 * or goes up, or the draws that show it the rest of the stock. Undefined when it gives up.
 */
export function fairPlan(
  { rules, baseRank, view, stock }: Sight,
  _seed: number,
): Move[] | undefined {
  if (!stock) return Array(Math.ceil((view.stock?.length ?? 0) / CARDS_PER_DRAW)).fill(DRAW);
  const seen = Object.entries(view).map(([id, cards]) => [
    id,
    faceUpPile(cards.filter((card) => card !== null)),
  ]);
  const piles = { ...Object.fromEntries(seen), stock: faceDownPile(stock) };
  for (const { position, turns } of stockCycle({ game: 'canfield', rules, baseRank, piles })) {
    const waiting = [topOf(position, 'reserve')?.id, topOf(position, 'waste')?.id];
    const move = legalMoves(position).find(
      (move) =>
        move.kind === 'card' && (FOUNDATIONS.includes(move.to) || waiting.includes(move.card)),
    );
    if (move) return [...turns, move];
  }
  return undefined;
}
