import type { Card } from '../../cards/card.ts';
import { isStuck } from '../../handling/dead-end.ts';
import { alternates, goesUp } from '../../rules/building.ts';
import { FOUNDATIONS } from '../../rules/piles.ts';
import { cardsIn, type Pile, type Position, topOf } from '../../rules/position.ts';
import { COLUMNS, fits } from '../../rules/seven-columns.ts';
import { wasteTops } from '../../rules/stock.ts';
import { game } from './rules.ts';

/** Each card that a cycle of the stock offers must find no place either. */
export function isDeadEnd(from: Position): boolean {
  if (game.isWon(from)) return false;
  const waiting = wasteTops(game, from);
  const placesOne = (at: Position): boolean =>
    waiting.some((card) => goesUp(at, card) || COLUMNS.some((pile) => fits(card, topOf(at, pile))));
  return !mightProgress(from, waiting) || isStuck(game, from, alternates, placesOne);
}

/**
 * Take-backs combine in thousands of ways, too many to try. So suppose that a card, once bared,
 * stays free to hold any number of others. If even that gains nothing, no real moves can.
 */
function mightProgress(position: Position, waiting: readonly Card[]): boolean {
  // A gap is held as undefined.
  const bared = new Set(COLUMNS.map((pile) => topOf(position, pile)));
  const hasPlace = (card: Card): boolean => [...bared].some((under) => fits(card, under));
  for (let known = 0; known < bared.size; ) {
    known = bared.size;
    for (const pile of FOUNDATIONS) {
      const card = cardsIn(position, pile).findLast((up) => !bared.has(up));
      if (card && hasPlace(card)) bared.add(card);
    }
    for (const pile of COLUMNS) {
      const { cards, faceDown } = position.piles[pile] as Pile;
      for (let index = faceDown; index < cards.length; index++) {
        if (!hasPlace(cards[index] as Card)) continue;
        if (index > 0 && index === faceDown) return true;
        bared.add(cards[index - 1]);
      }
    }
  }
  return (
    waiting.some(hasPlace) || [...waiting, ...bared].some((card) => card && goesUp(position, card))
  );
}
