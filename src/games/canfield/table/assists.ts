import { type Card, SUITS, type Suit } from '../../../cards/card.ts';
import { isStuck } from '../../../handling/dead-end.ts';
import { routineLine, turnUntil } from '../../../handling/routine.ts';
import type { Assists } from '../../../handling/table-game.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { FOUNDATIONS, foundationOf, isColumn, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn, locate, topOf } from '../../../rules/position.ts';
import { wasteTops } from '../../../rules/stock.ts';
import { fillAt, goesUp, hasPlace, legalMoves, suitsFit } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS, heightOf } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';

export function assistedMove(
  position: CanfieldPosition,
  assists: Assists,
  keptDown: ReadonlySet<string>,
): Move | undefined {
  if (assists.sendUp) {
    // Taking a card from the waste would regroup the threes, which can lose the game.
    for (const pile of [RESERVE, ...COLUMNS, ...(specOf(position).draw === 1 ? [WASTE] : [])]) {
      const card = topOf(position, pile);
      if (card && !keptDown.has(card.id) && goesUp(position, card) && isSpare(position, card)) {
        return cardTo(card, foundationOf(card.suit));
      }
    }
  }
  return assists.fillGaps ? fillAt(position) : undefined;
}

/**
 * Ordinary building no longer needs a card when all that could lie on it is up already, or could
 * go straight up together with whatever could lie on that in turn.
 */
export function isSpare(position: CanfieldPosition, card: Card): boolean {
  const { build } = specOf(position);
  const height = heightOf(position, card.rank);
  const lag = (suit: Suit): number => height - cardsIn(position, foundationOf(suit)).length;
  const builders = SUITS.filter((suit) => suitsFit(build, suit, card.suit));
  if (builders.every((suit) => lag(suit) <= 0)) return true;
  return SUITS.every((suit) => lag(suit) <= (builders.includes(suit) ? 1 : 2));
}

/** A line that wins by routine alone, once the reserve is all but gone. */
export function finishingLine(from: CanfieldPosition): Move[] | undefined {
  if (cardsIn(from, RESERVE).length > 1) return undefined;
  return routineLine(game, from, (at) => turnUntil(game, at, sendUp) ?? uncoverAndSendUp(at));
}

/** Sends up the lowest card that can go, so that the four foundations rise together. */
function sendUp(position: CanfieldPosition): Move | undefined {
  const [card] = [WASTE, RESERVE, ...COLUMNS]
    .flatMap((pile) => topOf(position, pile) ?? [])
    .filter((top) => goesUp(position, top))
    .sort((a, b) => heightOf(position, a.rank) - heightOf(position, b.rank));
  return card && cardTo(card, foundationOf(card.suit));
}

/** Moves aside one card or run that lies on a card that can go up. */
function uncoverAndSendUp(position: CanfieldPosition): Move[] | undefined {
  for (const aside of legalMoves(position)) {
    if (aside.kind !== 'card') continue;
    const from = locate(position, aside.card)?.pile ?? '';
    if (from !== WASTE && !isColumn(from)) continue;
    const move = sendUp(game.play(position, aside).position);
    if (move) return [aside, move];
  }
  return undefined;
}

/**
 * Progress is a card leaving the reserve or the waste, or a new card going up. A game is at a dead
 * end when none is possible anywhere in a cycle of the stock, however the columns are rearranged
 * and whatever is first taken back from the foundations.
 */
export function isDeadEnd(from: CanfieldPosition): boolean {
  if (game.isWon(from)) return false;
  const waiting = [topOf(from, RESERVE) ?? [], wasteTops(game, from)].flat();
  return isStuck(from, {
    ...game,
    piles: [RESERVE, ...COLUMNS],
    isMade: (position) =>
      cardsIn(position, RESERVE).length < cardsIn(from, RESERVE).length ||
      FOUNDATIONS.some((pile) => cardsIn(position, pile).length > cardsIn(from, pile).length) ||
      waiting.some((card) => hasPlace(position, card)),
  });
}
