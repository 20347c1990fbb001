import { cardsIn, topOf } from '../position.ts';
import { hasPlace, legalMoves } from './moves.ts';
import { play } from './play.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS, isWon } from './position.ts';
import { reachableCards } from './stock-cycle.ts';

/** Keeps the search within a frame or two. Past it the game is taken to be alive. */
const MOST_ARRANGEMENTS = 1500;

/**
 * Progress is a card leaving the reserve or the waste, or a new card going up. A game is at a dead
 * end when none is possible anywhere in a cycle of the stock, however the columns are rearranged
 * and whatever is first taken back from the foundations.
 */
export function isDeadEnd(from: CanfieldPosition): boolean {
  if (isWon(from)) return false;
  const waiting = [topOf(from, 'reserve') ?? [], reachableCards(from)].flat();
  const hasProgressed = (position: CanfieldPosition): boolean =>
    cardsIn(position, 'reserve').length < cardsIn(from, 'reserve').length ||
    FOUNDATIONS.some((pile) => cardsIn(position, pile).length > cardsIn(from, pile).length);

  const arrangements = new Map([[arrangementOf(from), from]]);
  // A Map's iterator also visits what is added meanwhile, which makes this breadth-first.
  for (const position of arrangements.values()) {
    if (hasProgressed(position) || waiting.some((card) => hasPlace(position, card))) return false;
    if (arrangements.size > MOST_ARRANGEMENTS) return false;
    for (const move of legalMoves(position)) {
      if (move.kind === 'pile') continue;
      const next = play(position, move).position;
      const arrangement = arrangementOf(next);
      if (!arrangements.has(arrangement)) arrangements.set(arrangement, next);
    }
  }
  return true;
}

/** The columns in any order. They also settle what is on the foundations. */
function arrangementOf(position: CanfieldPosition): string {
  return COLUMNS.map((pile) => cardsIn(position, pile).reduce((text, { id }) => text + id, ''))
    .sort()
    .join();
}
