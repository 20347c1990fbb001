import type { Card } from '../../cards/card.ts';
import { cardsIn, topOf } from '../position.ts';
import { buildsOn, goesUp, legalMoves } from './moves.ts';
import { play } from './play.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS, isWon } from './position.ts';
import { stockCycle } from './stock-cycle.ts';

/** Keeps the search within a frame or two. Past it the game is taken to be alive. */
const MOST_ARRANGEMENTS = 1500;

/**
 * Progress is a card leaving the reserve or the waste, or a new card going up. A game is at a dead
 * end when none is possible anywhere in a cycle of the stock, however the columns are rearranged
 * and whatever is first taken back from the foundations.
 */
export function isDeadEnd(from: CanfieldPosition): boolean {
  if (isWon(from)) return false;
  const waiting = waitingCards(from);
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

/** The reserve's top card, and each card that turning the stock brings to the top of the waste. */
function waitingCards(from: CanfieldPosition): Card[] {
  const turned = [...stockCycle(from)].map(({ position }) => topOf(position, 'waste'));
  return [topOf(from, 'reserve'), ...turned].filter((card) => card !== undefined);
}

/** A gap counts for any card: it takes the reserve's card, or any once the reserve is gone. */
function hasPlace(position: CanfieldPosition, card: Card): boolean {
  return (
    goesUp(position, card) ||
    COLUMNS.some((pile) => {
      const under = topOf(position, pile);
      return !under || buildsOn(position, card, under);
    })
  );
}

/** The columns in any order. They also settle what is on the foundations. */
function arrangementOf(position: CanfieldPosition): string {
  return COLUMNS.map((pile) => cardsIn(position, pile).reduce((text, { id }) => text + id, ''))
    .sort()
    .join();
}
