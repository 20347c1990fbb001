import { isStuck } from '../common/dead-end.ts';
import { cardsIn, topOf } from '../position.ts';
import { hasPlace, legalMoves } from './moves.ts';
import { play } from './play.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS, isWon } from './position.ts';
import { reachableCards } from './stock-cycle.ts';

/**
 * Progress is a card leaving the reserve or the waste, or a new card going up. A game is at a dead
 * end when none is possible anywhere in a cycle of the stock, however the columns are rearranged
 * and whatever is first taken back from the foundations.
 */
export function isDeadEnd(from: CanfieldPosition): boolean {
  if (isWon(from)) return false;
  const waiting = [topOf(from, 'reserve') ?? [], reachableCards(from)].flat();
  return isStuck(from, {
    moves: legalMoves,
    play,
    piles: ['reserve', ...COLUMNS],
    isMade: (position) =>
      cardsIn(position, 'reserve').length < cardsIn(from, 'reserve').length ||
      FOUNDATIONS.some((pile) => cardsIn(position, pile).length > cardsIn(from, pile).length) ||
      waiting.some((card) => hasPlace(position, card)),
  });
}
